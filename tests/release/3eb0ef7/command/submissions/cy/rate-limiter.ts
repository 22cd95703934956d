console.log("loading");
throw new Error("not written yet");
