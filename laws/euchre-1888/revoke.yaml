provisions:
  "62":
    title: What a revoke is
    text: A player revokes by playing another suit while holding a card of the suit that was led.
    readings:
      - authority: Our reading of Law 62 and the book's list of terms
        text: The left bower is a trump. It does not belong to the suit printed on it.
  "63":
    title: The penalty for a revoke
    text: >-
      A revoke costs three points, or five in a lone hand. The penalty can be claimed again for each further revoke in
      the same hand.
    readings:
      - authority: Our reading of Law 63
        text: >-
          The law does not say whose revoke costs five. We take "a lone hand" to be any hand in which someone plays
          alone, as in Law 50, so the five points apply to the lone player and to the opponents alike.
      - authority: Our reading of Law 63
        text: >-
          The law does not say whether the points are added or taken off. We add them to the other side's score, since
          Law 4 ranks the penalty among the scores.
    mistake: Giving two points, or four in a lone hand. Those are the figures of modern euchre.
  "64":
    title: When a revoke is established
    text: >-
      A revoke becomes established once its trick has been turned face down and let go. It is also established once
      the offender or partner leads or plays to the next trick, in turn or not.
  "65":
    title: Asking partner about a failure to follow suit
    text: >-
      When partner does not follow suit, a player may ask whether partner really has none. If the question comes before
      the trick is turned and let go, turning it afterwards does not establish the revoke, and the card may still be
      corrected. That protection ends if partner answers that there is none, or if either of them has led or played to
      the next trick.
    readings:
      - authority: Our reading of Laws 64 and 65
        text: A denial does not itself establish the revoke. The card can still be corrected while the trick is open.
  "66":
    title: Searching the tricks
    text: When the hand is over, the side that claims a revoke may look through every trick.
  "67":
    title: Mixing the cards after a claim
    text: >-
      A claimed revoke is established if the accused player or partner mixes the cards before the opponents have had
      a proper look at them.
  "68":
    title: The last moment to claim a revoke
    text: Once the pack has been cut for the next deal, it is too late to claim a revoke.
    mistake: Allowing the claim until the next trump card is turned. That is the limit for a scoring error, in Law 5.
  "69":
    title: A revoke corrected in time
    text: >-
      When a player notices the mistake in time to avoid a revoke, the opponents may call the card that was wrongly
      played. An opponent who played after it may take that card back and play another, and the card taken back cannot
      be called. The offender's partner may not change a card.
    readings:
      - authority: Our reading of Laws 69 and 104
        text: A lone player who corrects in time has done no more than expose a card, so it cannot be called.
  "70":
    title: Playing out the hand
    text: The side that revoked may insist that the hand is played to the end.
  "71":
    title: Revokes by both sides
    text: When the two sides have revoked the same number of times, the revokes cancel out.
    readings:
      - authority: Our reading of Laws 63 and 71
        text: >-
          The law does not deal with unequal numbers. We cancel the revokes one for one and charge those left over.
          On a narrower reading nothing cancels, and each side pays for all of its own.

irregularities:
  revoke:
    title: Revoke
    summary: A player did not follow suit while holding a card of it
    aliases: [renege, renounce]
    law: ["62", "63", "64", "65", "66", "67", "68", "69", "70", "71"]
    who: Who did not follow suit?
    decision: revoke
    see-also: [failure-to-comply, defective-trick]

facts:
  revoke-stage:
    ask: How far had play gone when the revoke was pointed out?
    law: ["64", "68"]
    help: >-
      Choose the latest stage that had been reached. A trick is "turned and quitted" once it lies face down and the
      hand that turned it has let go. A lead or play to the next trick counts even when it is out of turn.
    choices:
      trick-open:
        label: The trick was not yet turned and let go, and the offending side had not played again
        means: The trick had not been turned and let go, and the offending side had not played again
      trick-quitted:
        label: The trick was turned and let go, but the offending side had not played again
      played-on:
        label: The offender or partner had led or played to the next trick
      hand-over:
        label: The hand was over, but the pack was not yet cut for the next deal
      next-deal-cut:
        label: The pack had been cut for the next deal
  held-suit-led:
    ask: Did {offender} hold a card of the suit led?
    law: ["62", "66", "67"]
    help: >-
      Ask the player. Do not turn over old tricks during play: they may be searched once the hand is over. The left
      bower counts as a trump, and not as a card of the suit printed on it.
    authority: Our reading of Law 62 and the book's list of terms
    choices:
      "yes": {label: "Yes, admitted or proved", means: "{Offender} held a card of the suit led"}
      "no": {label: "No", means: "{Offender} held no card of the suit led"}
      disputed: {label: "It is disputed, and the tricks have not been searched", means: The revoke is disputed}
      cards-mixed:
        label: Nobody can tell, because the accused side mixed the cards after the claim
        means: The accused side mixed the cards before they had been examined
  partner-asked:
    ask: Before the trick was turned and let go, did {partner} ask whether {offender} had any of the suit?
    law: "65"
    help: Only partner's question counts, and only if it came before the trick was turned and let go.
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
    law: ["66", "67"]
    help: Lay out the tricks in order. Look for a card of the suit led that the accused player played later.
    choices:
      revoke: {label: A revoke, means: The search showed a revoke}
      no-revoke: {label: No revoke, means: The search showed no revoke}
      cards-mixed:
        label: Nothing, because the accused side mixed the cards first
        means: The accused side mixed the cards before they had been examined
  revokes:
    ask: How many revokes count against {offenders} in this hand, including this offence?
    means: "{Offenders} must answer for {n:revoke}"
    type: count
    from: 1
    to: 4
    law: "63"
    help: >-
      Count both partners, and count a repeat in the same suit. A failure to obey a penalty under Law 54 counts as one.
      A revoke that was corrected in time does not count.
    authority: Our reading of Laws 54, 63 and 71
  opposing-revokes:
    ask: How many established revokes did {non-offenders} make in this hand?
    means: "{Non-offenders} made {n:revoke}"
    type: count
    from: 0
    to: 4
    law: "71"
    help: Usually none. Count only those that are admitted or proved, and were claimed before the next cut.

decisions:
  revoke:
    title: Whether a revoke is established
    match: first
    rules:
      - id: revoke.too-late
        when: {revoke-stage: next-deal-cut}
        law: "68"
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim a revoke. The score stands.
      - id: revoke.none
        when: {held-suit-led: "no"}
        law: "62"
        verdict: same
        say: "{Offender} had no card of the suit led, so there is no revoke and no penalty."
      - id: revoke.disputed
        when: {held-suit-led: disputed}
        law: "66"
        so-far: same
        say: Once the hand is over, {non-offenders} may look through all the tricks.
        also:
          - law: "67"
            say: Keep the tricks apart. If {offender} or {partner} mixes the cards, the revoke counts as proved.
          - {law: "68", do: Settle the claim before the pack is cut for the next deal.}
        then: [{decision: revoke-search, wait: after-hand}]
      - id: revoke.cards-mixed
        when: {held-suit-led: cards-mixed}
        then: [revoke-cards-mixed]
      - id: revoke.in-time
        when: {held-suit-led: "yes", revoke-stage: trick-open}
        law: "64"
        then: [revoke-correction]
      - id: revoke.saved-by-question
        when: {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: asked}
        law: "65"
        say: "{Partner} asked in time, so turning the trick has not established the revoke."
        then: [revoke-correction]
      - id: revoke.question-denied
        when: {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: denied}
        law: ["64", "65"]
        then: [revoke-penalty, revoke-play-out]
      - id: revoke.established
        when:
          - {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: not-asked}
          - {held-suit-led: "yes", revoke-stage: played-on}
        law: "64"
        then: [revoke-penalty, revoke-play-out]
      - id: revoke.established-hand-over
        when: {held-suit-led: "yes", revoke-stage: hand-over}
        law: "64"
        then: [revoke-penalty]

  revoke-search:
    title: Searching the tricks for a disputed revoke
    rules:
      - id: revoke.search-proves
        when: {revoke-search: revoke}
        law: "64"
        then: [revoke-penalty]
      - id: revoke.search-clears
        when: {revoke-search: no-revoke}
        law: "62"
        verdict: same
        say: There was no revoke. Score the hand as it was played.
        do: The laws give no penalty for a claim that fails.
      - id: revoke.search-spoiled
        when: {revoke-search: cards-mixed}
        then: [revoke-cards-mixed]

  revoke-correction:
    title: Correcting a revoke in time
    rules:
      - id: revoke.corrected
        law: "69"
        verdict: "{Offender} follows suit, and the wrong card may be called. It costs no points."
        say: >-
          This is in time, and costs no points. {Offender} now follows suit, and the wrong card is exposed. An opponent
          who played after it may change that play, with no penalty. {Partner} may not change a card.
        then: [card-may-be-called]
      - id: revoke.by-lone-partner
        when: {lone-player: partner}
        overrides: [revoke.corrected]
        then: [lone-partner-played]
      - id: revoke.corrected-alone
        when: {lone-player: offender}
        overrides: [revoke.corrected]
        law: "69"
        verdict: same
        say: This is in time, and costs no points. {Offender} now follows suit.
        also:
          - law: "69"
            say: An opponent who played after the wrong card may change that play, with no penalty.
          - law: "104"
            authority: Our reading of Laws 69 and 104
            say: "{Offender} is playing alone, so picks up the wrong card. It cannot be called."
            do: The laws do not say which of the two prevails. We treat the card as simply exposed.
            penalty: [{kind: pick-up-card, whose: offender}]
            board: nothing

  revoke-penalty:
    title: What a revoke costs
    ask: [lone-hand, revokes, opposing-revokes]
    rules:
      - id: revoke.points
        when: {opposing-revokes: 0}
        law: "63"
        verdict: same
        say: "{Non-offenders} will score {points:point}."
        penalty: [{kind: award-points, points: 3 * revokes, to: non-offenders}]
        then: [revoke-scored-first]
      - id: revoke.lone-hand
        when: {lone-hand: yes, opposing-revokes: 0}
        overrides: [revoke.points]
        law: "63"
        verdict: same
        say: "{Non-offenders} will score {points:point}."
        penalty: [{kind: award-points, points: 5 * revokes, to: non-offenders}]
        then: [revoke-lone-reading, revoke-scored-first]
      - id: revoke.cancelled
        when:
          - {revokes: 1, opposing-revokes: 1}
          - {revokes: 2, opposing-revokes: 2}
          - {revokes: 3, opposing-revokes: 3}
          - {revokes: 4, opposing-revokes: 4}
        law: "71"
        verdict: same
        say: Both sides have revoked equally often, so the revokes cancel out. The hand is scored as it is played.
      - id: revoke.offenders-revoked-more
        when:
          - {revokes: {from: 2, to: 4}, opposing-revokes: 1}
          - {revokes: {from: 3, to: 4}, opposing-revokes: 2}
          - {revokes: 4, opposing-revokes: 3}
        then: [revoke-surplus]
      - id: revoke.opponents-revoked-more
        when:
          - {revokes: 1, opposing-revokes: {from: 2, to: 4}}
          - {revokes: 2, opposing-revokes: {from: 3, to: 4}}
          - {revokes: 3, opposing-revokes: 4}
        then: [revoke-opposing-surplus]

  revoke-surplus:
    title: Both sides revoked, and the offenders more often
    ask: [lone-hand, revokes, opposing-revokes]
    rules:
      - id: revoke.surplus
        when: {lone-hand: no}
        law: ["71", "63"]
        authority: Our reading of Laws 63 and 71
        verdict: same
        say: The revokes cancel one for one. For what is left over, {non-offenders} will score {points:point}.
        penalty: [{kind: award-points, points: "3 * max(0, revokes - opposing-revokes)", to: non-offenders}]
        then: [revoke-unequal-reading, revoke-scored-first]
      - id: revoke.surplus-lone-hand
        when: {lone-hand: yes}
        law: ["71", "63"]
        authority: Our reading of Laws 63 and 71
        verdict: same
        say: The revokes cancel one for one. For what is left over, {non-offenders} will score {points:point}.
        penalty: [{kind: award-points, points: "5 * max(0, revokes - opposing-revokes)", to: non-offenders}]
        then: [revoke-unequal-reading, revoke-lone-reading, revoke-scored-first]

  revoke-opposing-surplus:
    title: Both sides revoked, and the offenders less often
    ask: [lone-hand, revokes, opposing-revokes]
    rules:
      - id: revoke.opposing-surplus
        when: {lone-hand: no}
        law: ["71", "63"]
        authority: Our reading of Laws 63 and 71
        verdict: same
        say: >-
          The revokes cancel one for one. {Non-offenders} revoked more often, so {offenders} will score
          {points:point}.
        penalty: [{kind: award-points, points: "3 * max(0, opposing-revokes - revokes)", to: offenders}]
        then: [revoke-unequal-reading, revoke-scored-first]
      - id: revoke.opposing-surplus-lone-hand
        when: {lone-hand: yes}
        law: ["71", "63"]
        authority: Our reading of Laws 63 and 71
        verdict: same
        say: >-
          The revokes cancel one for one. {Non-offenders} revoked more often, so {offenders} will score
          {points:point}.
        penalty: [{kind: award-points, points: "5 * max(0, opposing-revokes - revokes)", to: offenders}]
        then: [revoke-unequal-reading, revoke-lone-reading, revoke-scored-first]

passages:
  revoke-cards-mixed:
    id: revoke.established-by-mixing
    law: "67"
    say: "{Offenders} mixed the cards before they could be checked, so the revoke is established."
    then: [revoke-penalty]

  revoke-unequal-reading:
    id: revoke.unequal-reading
    law: "71"
    authority: Our reading of Law 71
    do: The law speaks only of equal numbers.
    more: On a narrower reading nothing cancels, and each side pays in full.

  revoke-lone-reading:
    id: revoke.lone-reading
    law: "63"
    authority: Our reading of Law 63
    do: The law does not say whose revoke costs five in a lone hand. We apply it to either side.

  revoke-scored-first:
    id: revoke.scored-first
    law: "4"
    say: The penalty is scored first. If it takes a side to five, that side wins the game.
    also:
      law: "4"
      authority: Our reading of Laws 4, 63, 70 and 90
      do: The laws are unclear. We add the penalty, and then score the tricks.
      more: They do not say whether the penalty is added or taken off, or whether the tricks still count.

  revoke-play-out:
    id: revoke.play-out
    law: ["64", "70"]
    say: It is too late to change the card. {Offenders} may insist on playing out the hand.
    then: {decision: further-revoke, without: offender-seat}

  # This call may be about another player, so the seat is asked afresh.
  further-revoke:
    follow-ups:
      - when: Another revoke comes to light in this hand
        say: Call me before the next cut. All the revokes in the hand are counted together.
        law: ["63", "68", "71"]
        irregularity: revoke
