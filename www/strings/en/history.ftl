# Drafts that were set aside, beside their editor and on the progress page.

kept-earlier = Earlier versions ({ $count })
kept-about = Whatever is replaced is kept here, and so is the present version if you go back to one. A marked line is one that the present version lacks.
kept-restore = Use this draft
kept-delete = Delete
kept-damaged = Damaged. This is all that was stored.
kept-deleted = { $count ->
        [one] One draft is deleted.
       *[other] { $count } drafts are deleted.
    }
kept-undo = Undo
