provisions:
  "63":
    title: Dummy's revoke
    text: >-
      There is no penalty when dummy revokes. If nobody notices until the trick has been turned and let go, by either
      side, the trick stands.
  "83":
    title: What a revoke is, and when it is established
    text: >-
      A player other than dummy revokes by playing another suit while holding a card of the suit led. The revoke is
      established once the side that won the trick has turned it face down and let go of it. It is also established once
      the offender or partner leads or plays to the next trick, in turn or not.
    mistake: Waiting for the offending side to play again, as in modern bridge. Turning the trick is enough.
  "84":
    title: The penalty for a revoke
    text: >-
      Each established revoke is penalized as follows. A side that has revoked can score nothing on the deal but honours
      and chicane.
    readings:
      - authority: Card Committee, Case 12
        text: >-
          Defenders who revoke score no undertricks, however many tricks they win. Declarer may take the 150 points even
          when three tricks would not make the bid, and is free to take the useless tricks instead.
    mistake: Transferring one or two tricks according to who won the revoke trick. That is modern bridge.
  84(a): When declarer revokes, the defenders score 150 points above the line, on top of anything due for undertricks.
  84(b):
    text: >-
      When a defender revokes, declarer either scores 150 points above the line or takes three of the defenders' tricks.
      Those tricks can make the bid, but earn no bonus above the line when it was doubled or redoubled.
    readings:
      - authority: Our reading of Law 84
        text: The law does not say when declarer chooses. We wait until the hand is over, when the tricks are known.
  84(c): Each further revoke by the same side in the same hand costs 100 points above the line.
  "85":
    title: Asking partner about a failure to follow suit
    text: >-
      When partner does not follow suit, a player may ask whether partner has any. If the question comes before the
      trick is turned and let go, turning it afterwards does not establish the revoke, and the card may be corrected.
      That protection ends if partner answers no, or if either of them has led or played to the next trick.
    readings:
      - authority: Our reading of Laws 83 and 85
        text: A denial does not itself establish the revoke. The card can still be corrected while the trick is open.
  "86":
    title: A revoke corrected in time
    text: >-
      When the mistake is put right in time, anyone who played after it may change that card, and the card taken back is
      not exposed. If the offender is a defender, declarer may either treat the wrong card as exposed and call it at any
      time, or make the offender play the highest or lowest card of the suit led. Declarer suffers neither penalty.
  "87":
    title: Proving a revoke
    text: >-
      When the hand is over, the side that claims a revoke may look through every trick. If the cards are already mixed,
      it may still try to prove the claim. If the accused player or partner mixes them after the claim, before the
      opponents have had a proper look, the revoke is established without proof.
  "88":
    title: The last moment to claim a revoke
    text: Once the pack has been cut for the next deal, it is too late to claim a revoke.
  "89":
    title: Revokes by both sides
    text: >-
      When both sides revoke, neither scores anything but honours in trumps and chicane. A side that revoked more than
      once still gives the other 100 points for each revoke after its first.
    readings:
      - authority: Our reading of Laws 5 and 89
        text: The law says "honours in trumps". It does not say whether aces at no trumps may still be scored.
    mistake: Cancelling the revokes and scoring the hand as played. Neither side scores its tricks.

irregularities:
  revoke:
    title: Revoke
    summary: A player did not follow suit while holding a card of it
    aliases: [renege, renounce]
    law: ["83", "84", "85", "86", "87", "88", "89", "63"]
    who: Who did not follow suit?
    decision: revoke
    see-also: [failure-to-comply, defective-trick]

facts:
  revoke-stage:
    ask: How far had play gone when the revoke was pointed out?
    law: ["83", "88", "63"]
    help: >-
      Choose the latest stage that had been reached. A trick is "turned and quitted" once it lies face down and the hand
      that turned it has let go. A lead or play to the next trick counts even when it is out of turn.
    choices:
      trick-open: The trick was not yet turned and let go, and the offending side had not played again
      quitted-by-losers: The side that lost the trick had turned it, and the offending side had not played again
      trick-quitted: Its winners had turned the trick and let go, and the offending side had not played again
      played-on: The offender or partner had led or played to the next trick
      hand-over: The hand was over, but the pack was not yet cut for the next deal
      next-deal-cut: The pack had been cut for the next deal
  held-suit-led:
    ask: Did {offender} hold a card of the suit led?
    law: ["83", "87"]
    help: >-
      Ask the player. Do not turn over old tricks during play. A card that was missing from the hand, or was played to a
      trick as an extra card, counts as held under Laws 38 and 82.
    choices:
      "yes": {label: "Yes, admitted or proved", means: "{Offender} held a card of the suit led"}
      "no": {label: "No", means: "{Offender} held no card of the suit led"}
      disputed: {label: "It is disputed, and the tricks have not been searched", means: The revoke is disputed}
      cards-mixed:
        label: Nobody can tell, because the accused side mixed the cards after the claim
        means: The accused side mixed the cards after the claim, before they had been examined
  partner-asked:
    ask: Before the trick was turned and let go, did {partner} ask whether {offender} had any of the suit?
    law: ["85", 60(a)]
    help: Only partner's question counts. Dummy may put it to declarer.
    choices:
      not-asked: {label: "No", means: "{Partner} did not ask in time"}
      asked:
        label: Yes, and {offender} did not deny holding the suit
        means: "{Partner} asked in time, and {offender} did not deny holding the suit"
      denied:
        label: Yes, and {offender} claimed to have none
        means: "{Partner} asked, and {offender} claimed to have none"
  revoke-search:
    ask: What did the search of the tricks show?
    law: "87"
    help: >-
      Lay out the tricks in order. Look for a card of the suit led that the accused player played later. If the cards
      were mixed before the claim, or by the claimants, the claimants must prove it some other way.
    choices:
      revoke: {label: A revoke, means: The revoke was proved}
      no-revoke: {label: "No revoke, or none that can be proved", means: No revoke was proved}
      cards-mixed:
        label: Nothing, because the accused side mixed the cards after the claim
        means: The accused side mixed the cards after the claim, before they had been examined
  revokes:
    ask: How many revokes count against {offenders} in this hand, including this offence?
    means: "{Offenders} have {n:revoke} to answer for"
    type: count
    from: 1
    to: 6
    law: 84(c)
    help: >-
      Count both partners, a repeat in the same suit, and a penalty disobeyed under Law 73. Leave out a revoke by dummy,
      one corrected in time, and a defender's revoke that dummy pointed out.
  opposing-revokes:
    ask: How many established revokes have {non-offenders} made in this hand?
    means: "{Non-offenders} have made {n:revoke}"
    type: count
    from: 0
    to: 6
    law: "89"
    help: Usually none. Leave out a revoke by dummy, and a defender's revoke that dummy pointed out.
  revoke-option:
    ask: "{Declarer} has two options."
    by: declarer
    law: 84(b)
    choices:
      points:
        label: Score 150 points
        means: "{Declarer} chooses the points"
        consequence: You may score 150 points above the line. The tricks stay as they were played.
        outcome:
          id: revoke.points
          law: 84(b)
          verdict: >-
            {Declarer} scores {points} above the line, and 100 for each further revoke. {Offenders} score only honours
            and chicane.
          say: "{Declarer} scores {points:point} above the line. The tricks stay as they were played."
          penalty: [{kind: award-points, points: 150, to: non-offenders, column: above}]
      tricks:
        label: Take three tricks
        means: "{Declarer} chooses the tricks"
        consequence: >-
          You may take three of the defenders' tricks. They count towards your bid and towards game, but earn no slam
          and no bonus for a doubled bid.
        outcome:
          id: revoke.tricks
          law: [84(b), "7", "8"]
          verdict: >-
            {Declarer} takes up to {tricks:trick}, and 100 for each further revoke. {Offenders} score only honours and
            chicane.
          say: >-
            {Declarer} takes {tricks:trick} from the defenders. They count towards the bid and towards game, but earn no
            slam and no bonus for a doubled bid.
          penalty: [{kind: transfer-tricks, tricks: 3, to: non-offenders}]
          also:
            - law: 84(b)
              authority: Our reading of Law 84
              do: Defenders who won fewer than three tricks give up only what they won.
  corrected-revoke-option:
    ask: "{Declarer} has three options."
    by: declarer
    law: "86"
    choices:
      call-card:
        label: Treat the wrong card as exposed
        means: "{Declarer} treats the wrong card as exposed"
        consequence: You may have the wrong card left face up, and call for it whenever it can legally be played.
      highest:
        label: Call the highest card of the suit led
        means: "{Declarer} calls the highest card of the suit led"
        consequence: You may instead make {offender} play the highest card of the suit led to this trick.
      lowest:
        label: Call the lowest card of the suit led
        means: "{Declarer} calls the lowest card of the suit led"
        consequence: You may instead make {offender} play the lowest card of the suit led to this trick.

decisions:
  revoke:
    title: Whether a revoke is established
    match: first
    rules:
      - id: revoke.too-late
        when: {offender: [defender, declarer], revoke-stage: next-deal-cut}
        law: "88"
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim a revoke. The score stands.
      - id: revoke.dummy-stands
        when: {offender: dummy, revoke-stage: [quitted-by-losers, trick-quitted, played-on, hand-over, next-deal-cut]}
        law: "63"
        verdict: same
        say: There is no penalty for a revoke by dummy. Once either side has turned the trick and let go, it stands.
      - id: revoke.none
        when: {held-suit-led: "no"}
        law: "83"
        verdict: same
        say: "{Offender} had no card of the suit led, so there is no revoke and no penalty."
      - id: revoke.dummy-in-time
        when: {offender: dummy, revoke-stage: trick-open, held-suit-led: ["yes", disputed, cards-mixed]}
        law: ["63", "86"]
        verdict: same
        say: >-
          There is no penalty. If dummy can follow suit, dummy's card is changed now. Anyone who played after dummy
          may then change cards.
      - id: revoke.disputed
        when: {offender: [defender, declarer], held-suit-led: disputed}
        law: ["87", "88"]
        so-far: same
        say: After the hand, and before the next cut, {non-offenders} may search the tricks.
        also: {law: "87", say: "Keep the tricks apart. If {offenders} mix them, the revoke counts as proved."}
        then: [{decision: revoke-search, wait: after-hand}]
      - id: revoke.cards-mixed
        when: {offender: [defender, declarer], held-suit-led: cards-mixed}
        then: [revoke-cards-mixed]
      - id: revoke.in-time
        when: {offender: [defender, declarer], held-suit-led: "yes", revoke-stage: [trick-open, quitted-by-losers]}
        law: ["83", "85"]
        authority: Our reading of Laws 83 and 85
        more: We allow the correction even if {offender} had already denied holding the suit.
        then: [revoke-correction]
      - id: revoke.saved-by-question
        when: {offender: [defender, declarer], held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: asked}
        law: "85"
        say: "{Partner} asked in time, so turning the trick has not established the revoke."
        then: [revoke-correction]
      - id: revoke.question-denied
        when: {offender: [defender, declarer], held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: denied}
        law: ["83", "85"]
        then: [revoke-play-out, revoke-penalty]
      - id: revoke.established
        when:
          - offender: [defender, declarer]
            held-suit-led: "yes"
            revoke-stage: trick-quitted
            partner-asked: not-asked
          - {offender: [defender, declarer], held-suit-led: "yes", revoke-stage: played-on}
        law: "83"
        then: [revoke-play-out, revoke-penalty]
      - id: revoke.established-hand-over
        when: {offender: [defender, declarer], held-suit-led: "yes", revoke-stage: hand-over}
        law: "83"
        then: [revoke-penalty]

  revoke-search:
    title: Searching the tricks for a disputed revoke
    rules:
      - id: revoke.search-proves
        when: {revoke-search: revoke}
        law: "83"
        then: [revoke-penalty]
      - id: revoke.search-clears
        when: {revoke-search: no-revoke}
        law: "87"
        verdict: same
        say: No revoke has been proved. Score the hand as it was played.
      - id: revoke.search-spoiled
        when: {revoke-search: cards-mixed}
        then: [revoke-cards-mixed]

  corrected-revoke:
    title: The penalty for a corrected revoke
    rules:
      - id: revoke.corrected-by-declarer
        when: {offender: [declarer, dummy]}
        law: "86"
        verdict: "{Declarer} picks up the wrong card and follows suit, with no penalty."
        say: "{Declarer} picks up the wrong card, with no penalty."
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: revoke.corrected-dummy-spoke
        when: {offender: defender, dummy-drew-attention: yes}
        then: [dummy-forfeits-penalty, card-picked-up]
      - id: revoke.corrected-card-exposed
        when: {offender: defender, dummy-drew-attention: no, corrected-revoke-option: call-card}
        law: "86"
        verdict: "{Offender} follows suit, and the wrong card may be called. It costs no points."
        say: The card that {offender} played by mistake is exposed, and may be called.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: revoke.corrected-highest
        when: {offender: defender, dummy-drew-attention: no, corrected-revoke-option: highest}
        law: "86"
        verdict: same
        say: "{Offender} picks up the wrong card, and must play the highest card of the suit led."
        penalty: [{kind: pick-up-card, whose: offender}, {kind: play-restriction, who: offender, restriction: highest}]
        board: nothing
        then: [demand-must-be-obeyed]
      - id: revoke.corrected-lowest
        when: {offender: defender, dummy-drew-attention: no, corrected-revoke-option: lowest}
        law: "86"
        verdict: same
        say: "{Offender} picks up the wrong card, and must play the lowest card of the suit led."
        penalty: [{kind: pick-up-card, whose: offender}, {kind: play-restriction, who: offender, restriction: lowest}]
        board: nothing
        then: [demand-must-be-obeyed]

  revoke-penalty:
    title: What a revoke costs
    ask: [offender, dummy-drew-attention, opposing-revokes]
    rules:
      - id: revoke.by-declarer
        when: {offender: [declarer, dummy], opposing-revokes: 0}
        law: 84(a)
        verdict: >-
          {Non-offenders} score {points} above the line, and 100 for each further revoke. {Offenders} score only honours
          and chicane.
        say: "{Non-offenders} score {points:point} above the line, as well as any undertricks."
        penalty: [{kind: award-points, points: 150, to: non-offenders, column: above}]
        then: [revoking-side-score]
      - id: revoke.by-defender
        when: {offender: defender, opposing-revokes: 0}
        law: 84(b)
        so-far: >-
          After the hand, {declarer} chooses 150 points or three tricks. {Offenders} score only honours and chicane.
        say: For the revoke, {declarer} has the choice of 150 points above the line or three of the defenders' tricks.
        then: [revoking-side-score, {decision: revoke-option, wait: after-hand}]
      - id: revoke.dummy-spoke
        when: {offender: defender, dummy-drew-attention: yes}
        overrides: [revoke.by-defender, revoke.both-sides]
        law: ["61", "60"]
        authority: Card Committee, Case 11
        verdict: same
        say: >-
          Dummy drew attention to it, so {declarer} cannot claim the penalty. It makes no difference that declarer might
          have noticed anyway.
        then: [when-dummy-spoke, revoke-not-allowed]
      - id: revoke.both-sides
        when: {opposing-revokes: {from: 1, to: 6}}
        law: "89"
        say: >-
          Both sides have revoked. Neither scores for tricks, undertricks or a first revoke. Honours in trumps and
          chicane still count.
        do: At no trumps, the law does not say whether aces may be scored.
        then: [both-sides-extra-revokes]

  when-dummy-spoke:
    title: When dummy pointed out the revoke
    by-answer:
      revoke-stage:
        trick-open or quitted-by-losers or trick-quitted or played-on: nothing
        hand-over or next-deal-cut: dummy-spoke-after-hand

  revoking-side-score:
    title: Further revokes, and what the revoking side may score
    rules:
      - id: revoke.no-score
        when: {revokes: 1}
        law: "84"
        say: "{Offenders} can score nothing on this deal but honours and chicane."
      - id: revoke.further
        when: {revokes: {from: 2, to: 6}}
        law: 84(c)
        say: Each revoke after the first costs 100, so {non-offenders} also score {points:point} above the line.
        penalty: [{kind: award-points, points: 100 * (revokes - 1), to: non-offenders, column: above}]
        also:
          - {law: "84", say: "{Offenders} can score nothing on this deal but honours and chicane."}

  both-sides-extra-revokes:
    title: Extra revokes when both sides have revoked
    rules:
      - id: revoke.one-each
        when: {revokes: 1, opposing-revokes: {from: 0, to: 1}}
        law: "89"
        verdict: Both sides revoked once, so neither scores anything but trump honours and chicane.
        say: Each side revoked only once, so no penalty points are scored.
      - id: revoke.offenders-extra
        when: {revokes: {from: 2, to: 6}, opposing-revokes: {from: 0, to: 1}}
        law: "89"
        verdict: Both sides revoked. {Non-offenders} score {points:point} above the line, and no tricks count.
        say: "{Offenders} revoked more than once, so their opponents score {points:point} above the line."
        penalty: [{kind: award-points, points: 100 * (revokes - 1), to: non-offenders, column: above}]
      - id: revoke.opponents-extra
        when: {revokes: 1, opposing-revokes: {from: 2, to: 6}}
        law: "89"
        verdict: Both sides revoked. {Offenders} score {points:point} above the line, and no tricks count.
        say: "{Non-offenders} revoked more than once, so their opponents score {points:point} above the line."
        penalty: [{kind: award-points, points: 100 * (opposing-revokes - 1), to: offenders, column: above}]
      - id: revoke.both-extra
        when: {revokes: {from: 2, to: 6}, opposing-revokes: {from: 2, to: 6}}
        law: "89"
        verdict: Each side scores 100 above the line for every opposing revoke after the first. No tricks count.
        say: "{Offenders} revoked more than once, so their opponents score {points:point} above the line."
        penalty: [{kind: award-points, points: 100 * (revokes - 1), to: non-offenders, column: above}]
        also:
          - law: "89"
            say: "{Non-offenders} also revoked more than once, so their opponents score {points:point} above the line."
            penalty: [{kind: award-points, points: 100 * (opposing-revokes - 1), to: offenders, column: above}]

passages:
  revoke-cards-mixed:
    id: revoke.established-by-mixing
    law: "87"
    say: "{Offenders} mixed the cards before they could be checked, so the revoke is established."
    then: [revoke-penalty]

  revoke-correction:
    id: revoke.corrected
    law: "86"
    say: >-
      This is in time, and costs no points. {Offender} must follow suit. Later players may change cards, with no
      penalty.
    then: [corrected-revoke]

  revoke-play-out:
    id: revoke.play-out
    law: ["83", "3"]
    say: It is too late to change the card. Play the hand out.
    then: {decision: further-revoke, without: offender-seat}

  revoke-not-allowed:
    id: revoke.not-allowed
    law: ["61", "84"]
    authority: Our reading of Card Committee, Case 11
    say: The revoke is not counted, so the defenders may still score on this deal.
    do: Rule separately on any other revoke in the hand.

  # This call may be about another player, so the seat is asked afresh.
  further-revoke:
    follow-ups:
      - when: Another revoke comes to light in this hand
        say: Call me before the next cut. All the revokes in the hand are counted together, in one fresh ruling.
        law: [84(c), "88", "89"]
        irregularity: revoke
