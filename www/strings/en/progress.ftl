progress-denied = The page cannot save: this browser does not allow it. Everything works, but your work lasts only until you leave or reload.
progress-full = The page cannot save: this browser’s storage is full or switched off. Everything works, but your latest work lasts only until you leave or reload.
progress-only-in-tab = The page cannot save your latest work, so it lasts only as long as this tab: this browser’s storage is full or switched off. On the Progress page you can export it, or delete old drafts to make room.
progress-unreadable = Some of your saved progress cannot be read. It is kept as it is, and new work is saved as usual.
progress-newer = Some of your progress was saved by a newer version of this course. It has been left as it is, so the page cannot save over that part.
progress-unknown-depth = There is no depth called “{ $depth }”.
dismiss = Dismiss
