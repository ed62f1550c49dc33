# A call that comes after the board is scored. Nothing can be put right at the table, and each remedy has its own period.
facts:
  board-scored:
    ask: Has the board been scored?
    type: yes-no
    yes: The board is over and scored
    no: The board has not been scored

impossible:
  - why: A board is scored, and the time for rulings runs, only after play.
    when:
      - {board-scored: yes, play-over: no}
      - {board-scored: yes, ruling-request-time: during-play}
      - {ruling-request-time: [in-time, too-late], play-over: no}

late-rulings:
  unauthorized-information: late-unauthorized-information

decisions:
  late-unauthorized-information:
    title: Unauthorized information on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.unauthorized-information, when: {ruling-request-time: [during-play, in-time]}, then: unauthorized-information}
      - {id: late.unauthorized-information-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
