# Shown where the browser has not promised to keep what the course stores.

offer-export = Your work is only in this browser, which may delete it: Safari does after about a week away. Keep a copy?
offer-accept = Export to a file
offer-decline = Not now
offer-done = Your browser has been handed { $file }. To bring the work back, import it on the Progress page.
