provisions:
  "26":
    title: A proposal is final
    text: A player who has proposed may not withdraw the proposal or change the number of cards asked for.
  26 fn:
    title: Proposing again
    text: >-
      The non-dealer may propose any number of times. After the first proposal the dealer is entirely free to give cards
      or not.
  "27":
    title: The dealer's answer is final
    text: >-
      The dealer may not withdraw an acceptance or a refusal. On request, the dealer must say how many cards the dealer
      took.
  "28":
    title: Discards
    text: >-
      Before taking new cards, a player must lay the discard face down, away from both the stock and the other discard.
      Nobody may look at discarded cards.
  "38":
    title: Too few cards in the stock
    text: >-
      When the dealer accepts and the stock cannot supply both players, the non-dealer gets the number asked for, or all
      that remain if that is fewer. The dealer must play the hand as it is. The dealer may accept on condition that the
      stock has enough cards.

irregularities:
  change-of-call:
    title: Changing a proposal or an answer
    summary: A player wants to take back a proposal, acceptance or refusal, or change the number asked for
    aliases: [change of proposal]
    law: ["26", "27"]
    decision: change-of-call
  discard:
    title: Discards and the stock
    summary: A discard was looked at or misplaced, the stock ran short, or a player asks about the exchange
    law: [26 fn, "27", "28", "38"]
    decision: discard
    see-also: [wrong-number-of-cards, exposed-card]

facts:
  changed-call:
    ask: What does the player want to change?
    law: ["26", "27"]
    choices:
      proposal: The non-dealer wants to withdraw a proposal
      number: The non-dealer wants a different number of cards
      answer: The dealer wants to withdraw an acceptance or a refusal
  discard-fault:
    ask: What is the trouble?
    law: ["27", "28", "38"]
    choices:
      looked: A player looked at discarded cards, or wants to
      misplaced: A discard was not laid face down and apart before new cards were taken
      stock-short: The dealer accepted, and the stock has too few cards for both players
      number-asked: The non-dealer wants to know how many cards the dealer took
      further-proposal: The players dispute a second or later proposal
      wrong-number: A player got the wrong number of new cards
  accepted-conditionally:
    ask: Did the dealer accept only on condition that there were enough cards?
    type: yes-no
    yes: The dealer accepted on condition that there were enough cards
    no: The dealer accepted without any condition
    law: "38"

decisions:
  change-of-call:
    title: Changing a proposal or an answer
    rules:
      - id: change.proposal
        when: {changed-call: proposal}
        law: "26"
        verdict: same
        say: The proposal stands. It cannot be taken back.
        penalty: [{kind: call-stands, whose: offender}]
      - id: change.number
        when: {changed-call: number}
        law: "26"
        verdict: same
        say: The number first asked for stands. It cannot be changed.
        penalty: [{kind: call-stands, whose: offender}]
      - id: change.answer
        when: {changed-call: answer}
        law: "27"
        verdict: same
        say: The dealer's first answer stands. It cannot be taken back.
        penalty: [{kind: call-stands, whose: offender}]
  discard:
    title: Discards and the stock
    rules:
      - id: discard.looked
        when: {discard-fault: looked}
        law: "28"
        verdict: same
        say: Nobody may look at discarded cards, not even the player who put them out.
        do: The code names no penalty.
        also:
          - law: "28"
            do: In French practice a player who looked could be made to play with the hand face up.
            authority: Foster, 1914
      - id: discard.misplaced
        when: {discard-fault: misplaced}
        law: "28"
        verdict: same
        say: Lay your discard face down before you take new cards. Keep it away from the stock and the other discard.
        do: The code names no penalty.
      - id: discard.stock-short
        when: {discard-fault: stock-short, accepted-conditionally: no}
        law: "38"
        verdict: same
        say: The non-dealer gets the number asked for, or all that are left if that is fewer.
        also:
          - law: "38"
            say: The dealer must play the hand as it is.
          - law: "38"
            do: >-
              The code is silent on a player left short by discarding first. In French practice the hand is made up from
              that player's own discards.
            authority: Foster, 1914
      - id: discard.conditional
        when: {discard-fault: stock-short, accepted-conditionally: yes}
        law: "38"
        verdict: same
        say: >-
          The dealer was entitled to make that condition. There are not enough cards, so the acceptance does not bind
          the dealer.
      - id: discard.number-asked
        when: {discard-fault: number-asked}
        law: "27"
        verdict: same
        say: The dealer must say how many cards the dealer took.
        also:
          - law: "27"
            do: The code sets no time limit. In French practice the question must come before a card is played.
            authority: Foster, 1914
      - id: discard.further-proposal
        when: {discard-fault: further-proposal}
        law: [26 fn, "49"]
        verdict: same
        say: The non-dealer may propose again after each exchange, and the dealer may accept or refuse.
        also:
          - law: [26 fn, "49"]
            say: Only a refusal of the first proposal puts an extra point at risk.
      - id: discard.wrong-number
        when: {discard-fault: wrong-number}
        then: [wrong-exchange]
