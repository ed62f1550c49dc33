provisions:
  "71":
    title: What a revoke is
    text: A player revokes by playing another suit while holding a card of the suit that was led.
  "73":
    title: When a revoke is established
    text: >-
      A revoke is established once its trick has been turned face down and let go. It is also established once the
      offender or partner leads or plays to the next trick, in turn or not.
    readings:
      - authority: Cavendish, Case VII
        text: >-
          Throwing down the hand after revoking counts as playing to the next trick. But a card that was only shown to
          save time was never played, and is no revoke. Which it was is a question of fact.
  "74":
    title: Asking partner about a failure to follow suit
    text: >-
      When partner does not follow suit, a player may ask whether partner really has none. If the question comes before
      the trick is turned and let go, turning it afterwards does not establish the revoke, and the card may be
      corrected. That protection ends if partner claims to have none, or if either of them has led or played to the next
      trick.
    readings:
      - authority: Our reading of Laws 73 and 74
        text: A denial does not itself establish the revoke. The card can still be corrected while the trick is open.
  "75":
    title: Searching the tricks
    text: When the hand is over, the side that claims a revoke may look through every trick.
  "76":
    title: A revoke corrected in time
    text: >-
      When a player notices the mistake in time to avoid a revoke, the opponents have a choice. They may call the wrong
      card whenever they like. Or they may make the offender follow to that trick with the highest or the lowest card.
      Anyone who played after the wrong card may change that play, and cards taken back in this way cannot be called.
    readings:
      - authority: Our reading of Laws 76 and 84
        text: >-
          A revoke saved in time is not a revoke, so the opponents may not consult about this choice. The penalties are
          alternatives, so the wrong card is picked up if the highest or lowest is demanded.
    mistake: Forbidding the offender's partner to change a card. Every later player may do so.
  "77":
    title: Mixing the cards after a claim
    text: >-
      A claimed revoke is established if the accused player or partner mixes the cards before the opponents have had a
      proper look at them. Mixed cards make a revoke harder to prove, but it can still be claimed and may still be
      established.
  "78":
    title: The last moment to claim a revoke
    text: Once the pack has been cut for the next deal, it is too late to claim a revoke.
    readings:
      - authority: Cavendish, Case VIII
        text: >-
          A player who cuts before the dealer has offered the pack ends only that side's right to claim. The dealer's
          side may still claim.
    mistake: Allowing the claim until the next trump card is turned. That is the limit for honours, in Law 6.
  "79":
    title: Playing out the hand
    text: The side that revoked may always insist that the hand is played to the end.

irregularities:
  revoke:
    title: Revoke
    summary: A player did not follow suit while holding a card of it
    aliases: [renege, renounce]
    law: ["71", "72", "73", "74", "75", "76", "77", "78", "79", "80", "81", "82"]
    who: Who did not follow suit?
    decision: revoke
    see-also: [failure-to-comply, wrong-number-of-cards, dummy-infraction]

facts:
  revoke-stage:
    ask: How far had play gone when the revoke was pointed out?
    law: ["73", "78", "79"]
    help: >-
      Choose the latest stage that had been reached. A trick is "turned and quitted" once it lies face down and the hand
      that turned it has let go. A lead or play to the next trick counts even when it is out of turn. The hand is not
      given up while a player keeps the cards and wants to play on, as the offending side may always insist.
    choices:
      trick-open: The trick was not yet turned and let go, and the offending side had not played again
      trick-quitted: The trick was turned and let go, but the offending side had not played again
      played-on: The offender or partner had led or played to the next trick
      thrown-in: The offender put the card down, and at once threw down the rest of the hand
      hand-over: The hand was played out or later given up by all, but the pack was not yet cut for the next deal
      next-deal-cut: The pack had been cut for the next deal
  next-cut-offered:
    ask: Had the dealer offered the pack for that cut?
    law: "78"
    authority: Cavendish, Case VIII
    help: A cut made without the dealer's consent binds only the side that made it.
    choices:
      offered: {label: "Yes", means: The dealer had offered the pack to be cut}
      claimants-cut:
        label: No, and the side that claims the revoke made the cut
        means: The claiming side cut unasked
      accused-cut: {label: "No, and the accused side made the cut", means: The accused side cut unasked}
  held-suit-led:
    ask: Did {offender} hold a card of the suit led?
    law: ["71", "75", "77", "46", "70"]
    help: >-
      Ask the player. The tricks may be searched once the hand is over, and not before. A card that was missing from the
      hand, or had strayed into an earlier trick, counts as held. If the cards were mixed in some other way and the
      revoke is neither admitted nor proved, answer no.
    choices:
      "yes": {label: "Yes, admitted or proved", means: The accused player held a card of the suit led}
      "no": {label: "No", means: The accused player held no card of the suit led}
      disputed: {label: "It is disputed, and the tricks have not been searched", means: The revoke is disputed}
      cards-mixed:
        label: Nobody can tell, because the accused side mixed the cards after the claim
        means: The accused side mixed the cards before they had been examined
  partner-asked:
    ask: Before the trick was turned and let go, did {partner} ask whether {offender} had any of the suit?
    law: "74"
    help: Only partner's question counts, and only if it came before the trick was turned and let go.
    choices:
      not-asked: {label: "No", means: "{Partner} did not ask in time"}
      asked:
        label: Yes, and {offender} did not deny holding the suit
        means: "{Partner} asked in time, and {offender} did not deny holding the suit"
      denied:
        label: Yes, and {offender} claimed to have none
        means: "{Partner} asked, and {offender} claimed to have none"
  card-played-to-trick:
    ask: Was the card played to the trick?
    type: yes-no
    by: director
    yes: The card was played to the trick
    no: The card was only shown, to save time
    law: ["71", "73"]
    authority: Cavendish, Case VII
    test: The card was played to the trick, not just shown to save time. Any reasonable doubt favours the accused.
    help: >-
      This is a question of fact. Ask where the card was put and what was said. The accused player has the benefit of
      any reasonable doubt.
    examples:
      - text: The player puts a trump on the other cards of the trick, waits for the last player, then throws in.
        answer: "yes"
        source: Our illustration of Case VII
      - text: The player holds up the ace of trumps, says that it must make a trick, and spreads the hand.
        answer: "no"
        source: Our illustration of Case VII
  revoke-search:
    ask: What did the search of the tricks show?
    law: ["75", "77"]
    help: Lay out the tricks in order. Look for a card of the suit led that the accused player played later.
    choices:
      revoke: {label: A revoke, means: The search showed a revoke}
      no-revoke: {label: No revoke, means: The search showed no revoke}
      cards-mixed:
        label: Nothing, because the accused side mixed the cards first
        means: The accused side mixed the cards before they had been examined
  corrected-revoke-option:
    ask: "{Non-offenders} have three options. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["76", "84"]
    decision: revoke-correction-penalty
    choices:
      call-card:
        label: Call the wrong card
        means: "{Non-offenders} choose to call the wrong card"
        consequence: >-
          You may have the wrong card left face up, and call for it later, unless playing it would be a revoke.
          {Offender} follows to this trick with any card of the suit.
        outcome:
          id: revoke.wrong-card-called
          law: "76"
          verdict: "{Offender} follows suit, and the wrong card may be called. It costs no tricks or points."
          then: [card-may-be-called]
      highest:
        label: Demand the highest card
        means: "{Non-offenders} demand the highest card"
        consequence: You may make {offender} play the highest card of the suit led. The wrong card is picked up.
        outcome:
          id: revoke.highest-demanded
          law: ["76", "61"]
          verdict: same
          say: "{Offender} must play the highest card of the suit led. Disobeying costs the same as a revoke."
          penalty: [{kind: play-restriction, who: offender, restriction: highest}]
          then: [revoke-card-picked-up]
      lowest:
        label: Demand the lowest card
        means: "{Non-offenders} demand the lowest card"
        consequence: You may make {offender} play the lowest card of the suit led. The wrong card is picked up.
        outcome:
          id: revoke.lowest-demanded
          law: ["76", "61"]
          verdict: same
          say: "{Offender} must play the lowest card of the suit led. Disobeying costs the same as a revoke."
          penalty: [{kind: play-restriction, who: offender, restriction: lowest}]
          then: [revoke-card-picked-up]

decisions:
  revoke:
    title: Whether a revoke was claimed in time
    rules:
      - id: revoke.claimed-in-time
        when: {revoke-stage: [trick-open, trick-quitted, played-on, thrown-in, hand-over]}
        then: [revoke-established]
      - id: revoke.too-late
        when: {revoke-stage: next-deal-cut, next-cut-offered: offered}
        law: "78"
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim a revoke. The score stands.
      - id: revoke.claimants-cut
        when: {revoke-stage: next-deal-cut, next-cut-offered: claimants-cut}
        law: "78"
        authority: Cavendish, Case VIII
        verdict: same
        say: "{Non-offenders} cut the pack, so it is too late for them to claim a revoke. The score stands."
      - id: revoke.accused-cut
        when: {revoke-stage: next-deal-cut, next-cut-offered: accused-cut}
        law: "78"
        authority: Cavendish, Case VIII
        say: "{Offenders} cut unasked, so the revoke can still be claimed."
        then: [revoke-established]

  revoke-established:
    title: Whether a revoke is established
    ask: [revoke-stage, held-suit-led, partner-asked, card-played-to-trick, all-hands-thrown]
    rules:
      - id: revoke.none
        when: {held-suit-led: "no"}
        law: "71"
        verdict: same
        say: "{Offender} has not been shown to have held the suit led, so there is no revoke."
      - id: revoke.disputed
        when: {held-suit-led: disputed}
        law: ["75", "78"]
        so-far: same
        say: After the hand, and before the next cut, {non-offenders} may search the tricks.
        also: {law: "77", say: "Keep the tricks apart. If {offenders} mix them, the revoke counts as proved."}
        then: [{decision: revoke-search, wait: after-hand}]
      - id: revoke.cards-mixed
        when: {held-suit-led: cards-mixed}
        then: [revoke-cards-mixed]
      - id: revoke.in-time
        when: {held-suit-led: "yes", revoke-stage: trick-open}
        law: "73"
        then: [revoke-correction]
      - id: revoke.saved-by-question
        when: {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: asked}
        law: "74"
        say: "{Partner} asked in time, so turning the trick has not established the revoke."
        then: [revoke-correction]
      - id: revoke.question-denied
        when: {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: denied}
        law: ["73", "74"]
        then: [revoke-play-out]
      - id: revoke.established
        when:
          - {held-suit-led: "yes", revoke-stage: trick-quitted, partner-asked: not-asked}
          - {held-suit-led: "yes", revoke-stage: played-on}
        law: "73"
        then: [revoke-play-out]
      - id: revoke.established-by-throwing-in
        when: {held-suit-led: "yes", revoke-stage: thrown-in, card-played-to-trick: yes, all-hands-thrown: no}
        law: "73"
        authority: Cavendish, Case VII
        say: Throwing down the hand counts as playing to the next trick.
        also:
          - law: "58"
            say: If play goes on, every hand that was thrown down stays face up, and its cards may be called.
        then: [revoke-play-out]
      - id: revoke.established-and-abandoned
        when: {held-suit-led: "yes", revoke-stage: thrown-in, card-played-to-trick: yes, all-hands-thrown: yes}
        law: "73"
        authority: Cavendish, Case VII
        say: Throwing down the hand counts as playing to the next trick, so the revoke is established.
        then: [revoke-penalty]
      - id: revoke.card-only-shown
        when: {held-suit-led: "yes", revoke-stage: thrown-in, card-played-to-trick: no}
        law: "71"
        authority: Cavendish, Case VII
        say: The card was shown and not played, so there is no revoke.
        then: [hands-thrown]
      - id: revoke.established-hand-over
        when: {held-suit-led: "yes", revoke-stage: [hand-over, next-deal-cut]}
        law: "73"
        then: [revoke-penalty]

  revoke-search:
    title: Searching the tricks for a disputed revoke
    rules:
      - id: revoke.search-proves
        when: {revoke-search: revoke}
        law: "73"
        then: [revoke-penalty]
      - id: revoke.search-clears
        when: {revoke-search: no-revoke}
        law: "71"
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
        when: {partners-consulted: no}
        then: [revoke-saved, revoke-correction-penalty]
      - id: revoke.corrected-opponents-consulted
        when: {partners-consulted: yes}
        law: ["84", "76"]
        authority: Our reading of Laws 76 and 84
        verdict: "{Offender} picks up the wrong card and follows suit, with no penalty."
        say: "{Non-offenders} consulted about the penalty, and so lose it. {Offender} picks up the wrong card."
        do: Partners may consult over the penalty for a revoke. We do not extend that to one that is saved in time.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
        then: [revoke-saved]

passages:
  revoke-cards-mixed:
    id: revoke.established-by-mixing
    law: "77"
    say: "{Offenders} mixed the cards, so the revoke is established."
    then: [revoke-penalty]

  revoke-play-out:
    id: revoke.play-out
    law: ["73", "79"]
    say: The revoke is established, and the card cannot be changed. {Offenders} may insist on playing out the hand.
    follow-ups:
      - when: In explaining the revoke, {offender} names a card that is still in the hand
        say: Call me before playing on.
        law: 56 II
        irregularity: exposed-card
        facts: {exposure: named}
    then: [revoke-penalty-to-come]

  revoke-saved:
    id: revoke.saved
    law: "76"
    say: >-
      This is in time, and costs no tricks or points. {Offender} must follow suit. Anyone who played after the wrong
      card may then change that play, and the cards that they take back cannot be called.

  revoke-card-picked-up:
    id: revoke.card-picked-up
    law: "76"
    authority: Our reading of Law 76
    say: The wrong card goes back into the hand.
    penalty: [{kind: pick-up-card, whose: offender}]
    board: nothing
    follow-ups:
      - when: It turns out that the demand was not obeyed
        say: Call me before the next cut.
        law: "61"
        irregularity: failure-to-comply
        facts: {penalty-demanded: highest-or-lowest}
