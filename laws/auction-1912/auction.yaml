provisions:
  "42":
    title: The dealer must bid
    text: After looking at the hand, the dealer must bid at least one, in a suit or in no trumps.
    mistake: Letting the dealer pass. No deal is passed out under this code.
  "43":
    title: The other players' calls
    text: >-
      After the dealer's bid, the turn passes to the left. Each player may pass, bid higher, double the last bid or
      redouble a doubled one, within the limits of Law 54.
  "45":
    title: Bidding again
    text: >-
      In turn, a player may outbid the opponents as often as desired, and may also outbid partner. Nobody may raise
      their own bid once the other three have passed it.
  "46":
    title: Who plays the hand
    text: >-
      The player who made the final bid plays both hands, and partner is dummy. But if partner was the first of the two
      to bid that suit, partner plays them, whatever was bid in between.
    readings:
      - authority: Card Committee, Case 7
        text: The first bidder of the suit plays the hand even after leaving it to bid another suit.
  "53":
    title: What a double does
    text: >-
      A double makes each trick over six worth twice as much, and a redouble four times as much. Neither changes the
      rank of the bid, so three clubs still beats two royal spades doubled.
  "54":
    title: Limits on doubling
    text: >-
      A bid may be doubled once and redoubled once, and no more. A player may not double partner's bid or redouble
      partner's double, but may redouble when an opponent has doubled partner's bid.
    readings:
      - authority: Card Committee, Case 6
        text: >-
          Doubling again after partner's double carries no penalty, and the score counts. An honourable partner ignores
          the hint. A player who keeps doing it should be reprimanded, and in the end shunned.
  "55":
    title: A double reopens the bidding
    text: >-
      After a double or redouble, any player may make a higher bid in turn, including the bidder and the bidder's
      partner.
  "58":
    title: The opening lead
    text: Play begins once the final bid is settled. The player on declarer's left leads.

irregularities:
  inadmissible-call:
    title: Improper double or other call
    summary: A player doubled partner, doubled twice, or passed as dealer
    aliases: [illegal-double, improper-double]
    law: ["54", "42", "45"]
    who: Whose call was it?
    decision: inadmissible-call
    see-also: [call-out-of-rotation, impossible-bid, barred-partner]
  barred-partner:
    title: A barred player bids
    summary: A player who was told to pass has bid, or wants to
    law: ["50", "65"]
    who: Who was barred?
    roles: {offender: the barred player}
    decision: barred-partner
    see-also: [insufficient-bid, exposed-card]
  auction-procedure:
    title: Who plays, and who may bid
    summary: Who is declarer, who leads, or whether a player may bid again
    aliases: [who-declares]
    law: ["46", "43", "45", "55", "58"]
    decision: auction-procedure

facts:
  improper-call:
    ask: What was wrong with the call?
    law: ["54", "42", "45"]
    choices:
      doubled-again: A player doubled or redoubled a bid that partner had just doubled
      doubled-partner: A player doubled partner's bid
      not-doubled: A player redoubled a bid that nobody had doubled
      beyond-redouble: A player doubled or redoubled a bid that was already redoubled
      dealer-passed: The dealer passed instead of opening the bidding
      raised-own-bid: A player raised their own bid after the other three had passed
      barred: A player who was barred has bid or doubled
      over-seven: A player bid more than seven
  bar-reason:
    ask: Why was the player barred?
    law: ["50", "65"]
    choices:
      faulty-bid: Partner made an insufficient or impossible bid
      exposed-card: Partner led or exposed a card during the bidding
  bar-lifted:
    ask: Since the penalty, has an opponent bid or doubled?
    type: yes-no
    yes: An opponent has bid or doubled since the penalty
    no: No opponent has bid or doubled since the penalty
    law: "50"
  auction-question:
    ask: What do the players want to know?
    choices:
      who-declares: Which partner plays the hand
      bid-again: Whether a player may bid again, or outbid partner
      after-double: What may be bid after a double or redouble
  partner-bid-suit-first:
    ask: Was the final bidder's partner the first of the two to bid that suit, or no trumps?
    type: yes-no
    yes: The final bidder's partner bid it first
    no: The final bidder bid it first
    law: "46"
    help: >-
      Go back to the start of the bidding. It does not matter what either of them bid in between. The law does not say
      whether spades and royal spades count as one suit.

decisions:
  inadmissible-call:
    title: A call that the laws do not allow
    rules:
      - id: inadmissible.doubled-again
        when: {improper-call: doubled-again}
        law: "54"
        authority: Card Committee, Case 6
        verdict: same
        say: The second double has no effect, so the bid is doubled only once.
        penalty: [{kind: cancel-call, whose: offender}]
        offences: yes
        also:
          - law: "54"
            authority: Card Committee, Case 6
            say: >-
              There is no penalty and no new deal, and the score counts. {Partner} should ignore any hint that it gave.
            do: Reprimand a player who does this repeatedly.
      - id: inadmissible.other-double
        when: {improper-call: [doubled-partner, not-doubled, beyond-redouble]}
        law: ["54", "43"]
        authority: Our reading of Card Committee, Case 6
        verdict: same
        say: That call is not allowed, and has no effect. The laws give no penalty for it.
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          - law: ["54", "43"]
            authority: Our reading of Card Committee, Case 6
            say: "{Partner} should ignore any hint that it gave."
      - id: inadmissible.dealer-passed
        when: {improper-call: dealer-passed}
        law: "42"
        verdict: same
        say: The dealer may not pass, and must bid at least one.
        do: The laws name no penalty, and do not say what to do if others have already called.
        penalty: [{kind: cancel-call, whose: offender}]
      - id: inadmissible.raised-own-bid
        when: {improper-call: raised-own-bid}
        law: ["45", "58"]
        verdict: same
        say: The other three had passed, so the bidding was over. The earlier bid is final.
        do: The laws name no penalty.
        penalty: [{kind: cancel-call, whose: offender}]
      - id: inadmissible.barred
        when: {improper-call: barred}
        then: [barred-partner]
      - id: inadmissible.over-seven
        when: {improper-call: over-seven}
        then: [impossible-bid]

  barred-partner:
    title: Whether a barred player may bid
    rules:
      - id: barred.lifted
        when: {bar-reason: faulty-bid, bar-lifted: yes}
        law: "50"
        verdict: same
        say: An opponent has bid or doubled, so this bar is lifted.
      - id: barred.after-faulty-bid
        when: {bar-reason: faulty-bid, bar-lifted: no}
        law: "50"
        authority: Card Committee, Case 2
        verdict: same
        say: No opponent has bid or doubled, so the barred player has no right to bid, and must pass.
        do: Disallow any bid made. The laws name no further penalty.
      - id: barred.after-exposed-card
        when: {bar-reason: exposed-card}
        law: "65"
        verdict: same
        say: The barred player may not bid or double again on this deal, whatever the opponents do.
        do: Disallow any bid or double made. The laws name no further penalty.

  auction-procedure:
    title: Questions about the bidding
    rules:
      - id: auction.first-bidder-plays
        when: {auction-question: who-declares, partner-bid-suit-first: yes}
        law: ["46", "58"]
        verdict: same
        say: The partner who bid it first plays the hand, whatever was bid in between. The final bidder is dummy.
        also:
          - law: ["46", "58"]
            say: The player on declarer's left leads.
      - id: auction.final-bidder-plays
        when: {auction-question: who-declares, partner-bid-suit-first: no}
        law: ["46", "58"]
        verdict: same
        say: The player who made the final bid plays the hand. The player on declarer's left leads.
      - id: auction.bid-again
        when: {auction-question: bid-again}
        law: ["45", "43"]
        verdict: same
        say: In your turn you may outbid an opponent or your partner, as often as you like.
        also:
          - law: ["45", "43"]
            say: You may not raise your own bid once the other three have passed it.
      - id: auction.after-double
        when: {auction-question: after-double}
        law: ["55", "53", "54"]
        verdict: same
        say: >-
          A double or redouble reopens the bidding for everyone, in turn. A new bid need only beat the undoubled value.
        also:
          - law: ["55", "53", "54"]
            say: Either partner of the doubled side may redouble, once.
