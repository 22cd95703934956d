# The flag's dialog, and flags on the progress page. The button's own words are in common.ftl.

flag-note = What is wrong or unclear?
flag-about = Your note is kept in this browser, with a link that reopens what you see now. Nothing is sent.
flag-needs-note = Write a few words first.
flag-save = Save the flag
flag-cancel = Cancel
flag-close = Done
flag-saved = Saved in this browser. Nothing was sent.
flag-not-saved = This browser could not save the flag, so copy it before you leave. Nothing was sent.
flag-send = For an author to see a flag, copy it and pass it on.
flag-send-or-issue = For an author to see a flag, copy it and pass it on, or open an issue. That hands it to the tracker’s site, as a form that you can edit before you post it.
flag-as-text = The flag, as text
flag-copy = Copy
flag-copied = Copied.
flag-not-copied = This browser does not let the page copy. Select the text and copy it yourself.
flag-see-all = See all your flags
flag-issue = Open an issue on { $host }
flag-issue-title = Flag on { $item } ({ $language })
flag-issue-too-long = This flag is too long for a link. Copy it from your progress page, and paste it here.
flag-report =
    { $note }

    Item: { $item }
    Language: { $language }
    Link: { $link }
