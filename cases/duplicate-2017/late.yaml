cases:
  - id: late-hesitation-out-of-time
    story: An hour after the scores were posted, a pair complains of a hesitation on board 7.
    source: Law 92B
    irregularity: unauthorized-information
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: []}
  - id: late-hesitation-in-time
    story: At the interval, a pair complains of a hesitation on a board from the first round.
    source: Law 92B
    irregularity: unauthorized-information
    facts: {board-scored: yes, ruling-request-time: in-time}
    expect: {status: question, asks: information-source}
