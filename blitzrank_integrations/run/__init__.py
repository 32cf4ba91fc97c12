"""Runs one query: budgets, retries, threads and tasks. Nothing here chooses a window.

Every decision is made once, in generators that yield what they wait for:

    drivers     wait, in threads or on the event loop
    referee     plays the rounds, and recovers from windows that get no ranking
    dispatcher  starts a round's calls, within the budgets and the concurrency
    hearing     takes one window to a verdict, through retries and reminders
    meter       counts what was spent
"""
