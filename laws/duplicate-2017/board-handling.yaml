provisions:
  "1": {title: The pack}
  1A:
    text: >-
      A pack has 52 cards, 13 in each suit. Spades rank highest, then hearts, diamonds and clubs. Within a suit the
      order from the top is ace, king, queen, jack, and then ten down to two.
  1B:
    text: The Regulating Authority may insist on cards whose faces are symmetrical.
    readings: [{authority: WBF Commentary, text: Symmetrical faces are recommended.}]
    no-ruling: Leaves the design of the cards to the Regulating Authority.
  1C:
    text: >-
      Every card in a pack should have the same back. Any lettering, logo or picture on it should look the same when
      the card is turned end to end.
    readings: [{authority: WBF Commentary, text: Symmetrical backs are a requirement.}]
    no-ruling: Describes the equipment.
  "2":
    title: The boards
    text: >-
      Each deal has its own numbered board, with a pocket each for North, East, South and West. North deals board 1,
      and the deal moves one seat clockwise with each board. Nobody is vulnerable on boards 1, 8, 11 and 14;
      North-South are on 2, 5, 12 and 15; East-West are on 3, 6, 9 and 16; and both sides are on 4, 7, 10 and 13.
      The pattern starts again every 16 boards. A board marked in any other way should not be used, but if it is, its
      own markings hold for that session.
    mistake: Rescoring a wrongly marked board by the usual pattern. What is marked on the board counts.
  "3":
    title: The tables
    text: >-
      Each table has four players. The director numbers the tables and says which way is North, and that fixes East,
      South and West.
    no-ruling: Describes how the room is set out.
  "4":
    title: Partnerships
    text: >-
      North and South are one side, and East and West the other. In a pairs or teams event, players enter as a pair or
      a team and keep their partners for the whole session, unless the director allows a change. In an individual
      event, players enter alone and change partners as the session goes on.
  "5": {title: Seats}
  5A: >-
    The director gives every contestant a starting place for the session. Unless told otherwise, the members of a pair
    or team may agree among themselves who takes which of their seats. After that, a player may change compass
    direction during the session only if the director orders or allows it.
  5B: >-
    Players change direction or table as the director tells them. The director answers for giving clear instructions.
    Each player answers for moving at the right time and in the right way, and for taking the right seat.
  "7": {title: Handling the board and the cards}
  7A:
    text: The board being played goes in the middle of the table, the right way round, and shall stay there until play ends.
    readings:
      - {authority: WBF Commentary, text: "Once the hands are out, nobody may move the board until play ends. This helps to prevent fouled boards."}
  7B: {title: Taking the cards from the board}
  7B1: Each player takes the cards in the pocket marked for that player's seat.
  7B2: >-
    Each player first counts the cards face down, to check that there are just 13. The player must then look at them
    before making any call.
  7B3:
    text: >-
      During play, players keep their own cards and do not let them get mixed with anyone else's. During or after play,
      nobody shall touch another player's cards unless an opponent or the director allows it. Declarer may, though, play
      dummy's cards as Law 45 describes.
    readings:
      - {authority: WBF Commentary, text: "After the play, a player may look at a hand if either opponent agrees or the director allows it."}
    mistake: Thinking that only the director can give permission. Since 2017 an opponent can too.
  7C:
    text: >-
      When play is over, each player should shuffle the 13 cards that the player started with, and then puts them back
      in the right pocket. From then on, a hand shall come out of the board only in front of the director or of a
      player from each side.
    readings:
      - {authority: WBF Commentary, text: The shuffle stops the next table from learning anything from the order of the cards.}
  7D: A contestant who stays at one table for the whole session has the main duty to keep conditions of play there in order.
  "8": {title: Rounds}
  8A: {title: Moving boards and players}
  8A1: The director tells the players where the boards go and where the contestants move.
  8A2: North sees that the finished boards reach the right table for the next round, unless the director arranges otherwise.
  8B: {title: When a round ends}
  8B1:
    text: >-
      A round normally ends when the director calls the next one. At a table that is still playing then, it lasts until
      the players move.
    mistake: Treating the call to move as the end of the round for a table that is still playing.
  8B2: >-
    If the director puts a board off until later, the round stays open for that board and those players. It ends when
    they have played it and their score is agreed and recorded, or when the director cancels it.
  8C: >-
    The last round and the session end table by table. They end when a table has played all its boards and every score
    has been entered with nobody objecting.

irregularities:
  board-handling:
    title: Handling boards, cards and seats
    summary: A board was moved or marked wrongly, cards were touched or not counted, or players sat or moved wrongly
    aliases: [touching cards, wrong seat, wrong direction, board turned, end of round]
    law: ["7", "2", "4", "5", "8"]
    decision: board-handling
    see-also: [wrong-board, fouled-board]

facts:
  handling-fault:
    ask: What is the problem?
    choices:
      wrong-table: {label: A pair moved to the wrong table, law: [5B, 15B]}
      wrong-way: {label: The pairs played in each other's direction, means: The board was the wrong way round, law: 5B}
      seating: {label: Players sat in the wrong seats or changed partners, law: ["4", "5"]}
      not-put-back: {label: A hand went back unshuffled or in the wrong pocket, law: 7C}
      not-checked: {label: A player did not count or look at the cards, law: 7B2}
      touched: {label: A player touched someone else's cards, law: 7B3}
      board-moved: {label: The board was turned or moved during the hand, law: 7A}
      taken-out: {label: A hand was taken out again after play, law: 7C, rare: yes}
      markings: {label: The board shows the wrong dealer or vulnerability, law: "2", rare: yes}
      boards-not-moved: {label: Boards were not passed to the right table, law: 8A, rare: yes}
      round-end: {label: I need to know whether the round has ended, means: It matters whether the round has ended, law: [8B, 8C], rare: yes}
  touching-allowed:
    ask: Did the player have permission, from an opponent or you?
    type: yes-no
    yes: The player had permission, or was declarer playing dummy's cards
    no: The player had no permission to touch the cards
    law: 7B3
    help: Permission from partner is not enough. Declarer always has permission to play dummy's cards.
  hand-removal-witnessed:
    ask: Were you there, or a player from each side?
    type: yes-no
    yes: The director or a player from each side was there
    no: Neither the director nor both sides were there
    law: 7C
  round-in-question:
    ask: Which round is it?
    complete: yes
    law: [8B, 8C]
    choices:
      ordinary:
        label: Any round but the last
        means: It is not the last round
        outcome:
          id: handling.round-end
          law: 8B1
          do: The round ended when you called the next one, or, if this table was still playing, when the players move.
          verdict: same
      last:
        label: The last round of the session
        means: It is the last round
        outcome:
          id: handling.round-end-last
          law: 8C
          do: The session ends for this table once it has played all its boards and every score is entered without objection.
          verdict: same
      postponed:
        label: "Any round, for a board put off until later"
        means: The board was put off until later
        outcome:
          id: handling.round-end-postponed
          law: 8B2
          do: For this board and these players, the round lasts until the score is agreed and recorded, or you cancel the board.
          verdict: same

decisions:
  board-handling:
    title: Handling of boards, cards and seats
    ask: [handling-fault, touching-allowed, hand-removal-witnessed]
    rules:
      - id: handling.seating
        when: {handling-fault: seating}
        law: [5A, 5B, "4"]
        verdict: If no hand has been seen, the players move to their right seats and nothing is lost.
        say: It is each player's job to sit in the right seat. You need my permission to change seats or partners.
        also:
          - {law: [5B, 90A], do: "You may give a penalty, unless your own instructions were unclear."}
        follow-ups:
          - {when: If a hand is already out, say: Wait for my ruling on this board., law: "15", irregularity: wrong-board}
      - id: handling.board-moved
        when: {handling-fault: board-moved}
        law: 7A
        say: The board must stay in the middle of the table, the right way round, until play ends. Please put it back.
        verdict: same
        do: Check that each hand goes back into its own pocket.
        also:
          - {law: [7D, 90A], more: A pair that stays at this table has the main duty to see to this. You may give a penalty.}
      - id: handling.not-checked
        when: {handling-fault: not-checked}
        law: 7B2
        verdict: Any call already made stands.
        say: Count your cards face down first. Then you must look at them before you call.
        also:
          - {law: [90A, 90B7], do: "You may give a penalty, above all if a score has to be adjusted."}
        follow-ups:
          - {when: If a hand does not have 13 cards, say: Call me before you look at it., law: 7B2, irregularity: wrong-number-of-cards}
      - id: handling.touched
        when: {handling-fault: touched, touching-allowed: no}
        law: 7B3
        say: Do not touch another player's cards, during or after play, unless an opponent or I allow it.
        verdict: same
        also:
          - {law: [90A, 90B5], do: Check that every hand still has its own cards. You may give a penalty.}
        more: Declarer may play dummy's cards.
      - id: handling.touched-with-leave
        when: {handling-fault: touched, touching-allowed: yes}
        law: 7B3
        say: That is allowed. Keep the hands apart, so that no cards get mixed.
        verdict: same
      - id: handling.not-put-back
        when: {handling-fault: not-put-back}
        law: 7C
        say: After play, shuffle your own 13 cards and put them back in your own pocket.
        verdict: same
        also:
          - {law: [90A, 90B6], do: You may give a penalty.}
        then: board-may-be-fouled
      - id: handling.taken-out
        when: {handling-fault: taken-out, hand-removal-witnessed: no}
        law: 7C
        say: Once the hands are back, none may come out unless I am here, or a player from each side is.
        verdict: same
        also:
          - {law: 90A, do: Check the board before it moves on. You may give a penalty.}
      - id: handling.taken-out-witnessed
        when: {handling-fault: taken-out, hand-removal-witnessed: yes}
        law: [7C, 7B3]
        say: That is allowed. To handle a hand that is not your own, ask an opponent or me first.
        verdict: same
      - id: handling.boards-not-moved
        when: {handling-fault: boards-not-moved}
        law: [8A2, 8A1]
        say: North passes the finished boards to the table that I have named, unless I have arranged something else.
        verdict: same
        also:
          - {law: 90A, do: You may give a penalty if the game was held up.}
        follow-ups:
          - when: If a table has started a wrong board
            say: Wait for my ruling.
            law: 15B
            irregularity: wrong-board
            facts: {wrong-board-kind: wrong-board}
    by-answer:
      handling-fault:
        markings: mismarked-board
        wrong-table: pair-at-wrong-table
        wrong-way: board-turned-round
        round-end: round-in-question

passages:
  mismarked-board:
    id: handling.markings-stand
    title: A board marked with the wrong dealer or vulnerability
    law: "2"
    say: The board is played and scored as marked, for this whole session.
    verdict: same
    do: Replace it before the next session.
    follow-ups: {when: If another copy is marked differently, say: It may be fouled., law: 87A, irregularity: fouled-board}
