// The one script that a page needs. Lab views, the editor and the grader are fetched when first used.

import "./challenge/element.ts";
import "./lab/element.ts";
import "./question/element.ts";
