"""The text that the article, the replication page and the HTML reports share.

It is Markdown, in the Jinja templates of workflow/report/text/, and is filled in from one run.

    evidence  the run's numbers and verdicts, which are all that the text may quote
    passages  fills in a template, and leaves out each passage that the run does not support
    figures   each figure's label, caption and claims
    markup    turns the Markdown into HTML, which browsers show and Typst typesets
"""
