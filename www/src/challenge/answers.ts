import { fetchData } from "../base/site-data.ts";
import type { OwnCode } from "./own-code.ts";

/** The model solution and the last hints, which a copy of the course may leave out. */
interface Answers {
  code?: string | null;
  hints?: string | null;
}

export const fetchAnswers = (own: OwnCode, language: string) =>
  fetchData<Answers>(language, `solutions/${own.language === "python" ? "python/" : ""}${own.challenge}`);
