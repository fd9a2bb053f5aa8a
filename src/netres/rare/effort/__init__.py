"""How long chains run. One policy serves every model, and studies differ only in their settings.

1. A rung runs until its error can be trusted: its two chains agree, and each half of its window
   holds enough effective samples. `lengths` gives its fewest and its most steps.
2. If the curve has a `target` error, further steps go to the rungs where they lower the error
   most, until the target is met or the budget is spent (`allocation`).

Work is counted in steps and never in seconds, so that no machine's speed changes a result.
"""
