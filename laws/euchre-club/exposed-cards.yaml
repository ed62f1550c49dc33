cite-as: Rule

provisions:
  "8": {title: Exposed cards}
  8A:
    text: >-
      A card that is shown, dropped face up on the table, or named by its holder is exposed. It stays face up, and must
      be led or played at the first legal chance. A card that falls off the table unseen by partner is not exposed.
    readings:
      - {authority: Euchre Universe, text: The card stays up and is played at the first legal chance.}
      - authority: Foster 1914, Law 24
        text: He lists cards faced on the table or named, and has the opponents call for them.
      - authority: Somerset 1888, Law 46
        text: A card shown above the table is exposed, and one dropped below it is not.
      - {authority: Our own rule, text: A card that falls off the table is exposed only if partner saw its face.}
  8B:
    text: A lone player's exposed card costs nothing, and is picked up, even if it was shown before the bid.
    readings:
      - {authority: "Text attributed to Hoyle; Foster 1914, Law 36", text: Both exempt the lone player.}
      - {authority: Our own rule, text: We extend that to a card shown before the bid.}
      - authority: Foster 1914, Law 25
        text: He lets a lone player score at once when an opponent exposes a card. We do not.
  8C:
    text: >-
      When two cards are played together, the opponents choose which goes to the trick, if both are legal. The other is
      exposed. A lone player chooses for themselves.
    readings:
      - {authority: "Foster 1914, Laws 24 and 36", text: "The opponents choose, and a lone player pays no penalty."}
      - {authority: Our own rule, text: "The card must be legal, and a lone player makes the choice."}
  8D:
    text: >-
      Letting go of another card when an exposed card could legally be played counts as a renege. It may be claimed
      until the cards are mixed, whatever limit the club sets under Rule 6F.
    readings:
      - authority: Foster 1914, Law 30
        text: Failing to obey a penalty is a revoke. The modern sheets that we saw are silent. The time limit is ours.
  "10": {title: Throwing in}
  10A:
    text: Every hand is played out, unless all four players agree on the result.
    readings:
      - {authority: Michigan Classic Cards, text: The rule is theirs.}
  10B:
    text: >-
      Throwing cards down to claim without that agreement costs what the club has set, usually two points to the
      opponents, and ends the hand. Against a lone player it costs at least as much as a renege. If the club sets no
      points, or the player was only giving up, the cards are exposed and play goes on. A lone player picks them up,
      under Rule 8B.
    readings:
      - authority: Michigan Classic Cards
        text: >-
          It costs two. The part that we saw does not say who gets them or whether the hand ends, so we give them to the
          opponents and end the hand.
      - authority: Foster 1914, Laws 24 and 25
        text: >-
          The cards are exposed, and a lone opponent may score at once. Using the first for a player who gives up is our
          own rule. So is our figure against a lone player, which stops a defender from saving points by throwing in.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was dropped, shown or named, or two were played at once
    aliases: [dropped-card]
    law: [8A, 8B, 8C]
    who: Whose card was it?
    decision: exposed-card
    see-also: [lead-out-of-turn, claim, penalty-card]
  penalty-card:
    title: Exposed card not played
    summary: A card is lying face up, and its owner played another
    aliases: [failure-to-comply]
    law: [8A, 8D]
    who: Who has the exposed card?
    decision: exposed-card-not-played
  claim:
    title: Cards thrown in
    summary: A player threw a hand down, claiming or giving up the rest
    aliases: [concession, thrown-in, throwing-in]
    law: "10"
    who: Who threw the cards down?
    roles: {offender: the player, partner: the player's partner}
    decision: hands-thrown-in

facts:
  exposure:
    ask: What happened to the card?
    law: [8A, 8C]
    help: A card that fell off the table counts as shown if partner saw its face.
    choices:
      shown:
        label: Shown, dropped face up or named by {offender}
        means: Its holder showed it, dropped it face up or named it, in the bidding or the play
      two-at-once: {label: Played together with another card, means: It was played together with another card}
      below-table:
        label: Fell off the table, unseen by {partner}
        means: It fell off the table, and partner did not see its face
      dealing: {label: Shown in dealing, means: It was shown in dealing}
      discard: {label: It was the dealer's discard, means: It was the dealer's discard}
      kitty:
        label: A kitty card was seen after the deal
        means: It was a hidden card of the kitty, seen after the deal
      led-out-of-turn: {label: Led out of turn, means: It was led out of turn}
      thrown-in: {label: Thrown down with the whole hand, means: It was thrown down with the rest of the hand}
  could-comply:
    ask: Was the exposed card of the suit led, or was {offender} leading or out of that suit?
    type: yes-no
    yes: The exposed card could legally have been played
    no: "{Offender} had to follow suit with another card"
    law: [8A, 8D]
    help: Answer yes if any of the three is so. The left bower is a trump.
  throw-in:
    ask: Why did {offender} throw the cards down?
    law: [10A, 10B]
    choices:
      agreed: All four players had agreed on the result
      claimed:
        label: To claim, without everyone's agreement
        means: "{Offender} claimed without everyone's agreement"
      gave-up:
        label: To give up, without everyone's agreement
        means: "{Offender} gave up without everyone's agreement"

decisions:
  exposed-card:
    title: Whether a card is exposed
    rules:
      - id: exposed.shown
        when: [{exposure: shown}, {exposure: two-at-once, lone-player: partner}]
        then: [exposed-card-penalty]
      - id: exposed.shown-nobody-alone
        when: {exposure: shown, lone-player: nobody}
        overrides: [exposed.shown]
        then: [exposed-card-penalty, card-shown-in-bidding]
      - id: exposed.two-at-once
        when: {exposure: two-at-once, lone-player: [nobody, opponent]}
        law: 8C
        authority: Foster 1914, Law 24
        verdict: "{Non-offenders} may choose either card for this trick, if it is legal. The other stays face up."
        more: A card is legal if it follows suit, or if {offender} cannot follow.
        then: [card-stays-up]
        follow-ups:
          - when: Neither card follows suit, and {offender} could have
            say: That is a renege.
            law: 6A
            irregularity: revoke
      - id: exposed.two-at-once-alone
        when: {exposure: two-at-once, lone-player: offender}
        law: 8C
        authority: Our own rule
        say: "{Offender} chooses a legal one of the two for this trick."
        then: [exposed-card-penalty]
      - id: exposed.below-table
        when: {exposure: below-table}
        law: 8A
        authority: Our own rule
        verdict: same
        say: That card is not exposed. {Offender} picks it up, with no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
      - {id: exposed.in-deal, when: {exposure: dealing}, then: [card-seen-in-deal]}
      - {id: exposed.discard, when: {exposure: discard}, then: [{decision: discard, given: {discard-fault: shown}}]}
      - id: exposed.kitty
        when: {exposure: kitty}
        law: 11C
        verdict: This sheet is silent on a card of the kitty, so the organizer decides.
        do: Decide what is fairest.
        then: [organizer-decides]
      - {id: exposed.led, when: {exposure: led-out-of-turn}, then: [lead-out-of-turn]}
      - {id: exposed.thrown-in, when: {exposure: thrown-in}, then: [hands-thrown-in]}

  exposed-card-penalty:
    title: What an exposed card costs
    rules:
      - id: exposed.with-partner
        when: {lone-player: nobody}
        law: 8A
        verdict: Play on. {Offender} must leave what was shown face up. It costs no points.
        then: [card-stays-up]
      - id: exposed.against-lone-player
        when: {lone-player: opponent}
        law: 8B
        verdict: Play on. {Offender} must leave what was shown face up. It costs no points.
        more: Foster's older laws let the lone player score at once. On this sheet the hand goes on.
        then: [card-stays-up]
      - id: exposed.by-lone-player
        when: {lone-player: offender}
        law: 8B
        verdict: same
        say: "{Offender} is playing alone, so picks up anything shown, with no penalty."
        penalty: [{kind: pick-up-card, whose: offender}]
      - id: exposed.by-lone-partner
        when: {lone-player: partner}
        then: [{decision: lone-partner, given: {partner-card-turned: no}}]

  exposed-card-not-played:
    title: An exposed card was not played
    ask: [lone-player, could-comply]
    rules:
      - id: exposed.could-not-be-played
        when: {could-comply: no, lone-player: [nobody, opponent]}
        law: 8A
        verdict: same
        say: "{Offender} was right to follow suit. The exposed card stays face up until it can be played."
      - id: exposed.not-played
        when: {could-comply: yes, lone-player: [nobody, opponent]}
        law: 8D
        authority: Foster 1914, Law 30
        say: The exposed card had to be played. Playing another counts as a renege.
        then: [exposed-card-withheld]
      - id: exposed.not-played-alone
        when: {lone-player: [offender, partner]}
        then: [exposed-card-penalty]

  exposed-card-withheld:
    title: Whether the exposed card can still be played
    rules:
      - id: exposed.withheld-corrected
        when: {wrong-card: corrected, revoke-stage: trick-open}
        law: 6B
        verdict: "{Offender} plays the exposed card, and the card taken back is now exposed. It costs no points."
        say: This is in time to correct. Later players may change their cards.
        board: {ends-one: penalty-card, who: offender}
        then: [card-stays-up]
      - id: exposed.withheld-in-fingers
        when: {revoke-stage: card-held}
        law: [8D, 6B]
        verdict: "{Offender} plays the exposed card now. It costs no points."
        say: But the other card has not been let go, so this is in time.
        board: {ends-one: penalty-card, who: offender}
        follow-ups:
          - when: The other card's face was shown
            say: It is exposed too.
            law: 8A
            irregularity: exposed-card
            facts: {exposure: shown}
      - id: exposed.withheld-too-late
        when: {revoke-stage: cards-mixed}
        law: 8D
        authority: Our own time limit
        verdict: It is too late to claim. The score stands.
        say: But the cards have been mixed.
    otherwise: revoke-penalty

  hands-thrown-in:
    title: Cards thrown in
    rules:
      - id: thrown-in.agreed
        when: {throw-in: agreed}
        law: 10A
        verdict: same
        say: All four of you agreed, so that result stands. There is no penalty.
        penalty: [{kind: settle-claim, outcome: stands}]
      - id: thrown-in.claimed
        when: {throw-in: claimed, throw-in-points: {from: 1, to: 10}, lone-player: [nobody, offender, partner]}
        law: [10B, 10A]
        verdict: same
        say: Throwing in without everyone's agreement gives {non-offenders} {points:point}.
        penalty: [{kind: award-points, points: throw-in-points, to: non-offenders}]
        also:
          - law: 10B
            authority: Our own rule
            say: The hand is over, and its tricks do not score. The deal moves left.
      - id: thrown-in.claimed-against-lone-player
        when: {throw-in: claimed, throw-in-points: {from: 1, to: 10}, lone-player: opponent}
        law: [10B, 10A, 6D]
        authority: Our own rule, after Foster 1914, Law 25
        verdict: same
        say: Throwing in against a lone player, without everyone's agreement, gives {non-offenders} {points:point}.
        penalty: [{kind: award-points, points: "max(throw-in-points, renege-against-lone-points)", to: non-offenders}]
        also:
          law: 10B
          authority: Our own rule
          say: The hand is over, and its tricks do not score. The deal moves left.
      - id: thrown-in.play-on
        when: [{throw-in: gave-up}, {throw-in: claimed, throw-in-points: 0}]
        law: [10B, 10A]
        authority: Our own rule, after Foster 1914, Law 24
        say: Play the hand out, unless all four now agree on the result. The cards thrown down are exposed.
        then: [exposed-card-penalty]
      - id: thrown-in.by-lone-player
        when:
          - {throw-in: gave-up, lone-player: offender}
          - {throw-in: claimed, throw-in-points: 0, lone-player: offender}
        overrides: [thrown-in.play-on]
        law: [10B, 10A, 8B]
        authority: Our own rule
        verdict: same
        say: Play the hand out, unless all four agree on the result. {Offender} takes the cards back with no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
      - id: thrown-in.by-lone-partner
        when:
          - {throw-in: gave-up, lone-player: partner}
          - {throw-in: claimed, throw-in-points: 0, lone-player: partner}
        overrides: [thrown-in.play-on]
        then: [{decision: lone-partner, given: {partner-card-turned: no}}]

passages:
  card-shown-in-bidding:
    id: exposed.may-go-alone
    law: 8B
    authority: Our own rule
    do: If the bidding is still open and {offender} goes alone, the card is picked up.

  card-stays-up:
    id: exposed.first-legal-chance
    law: 8A
    say: >-
      {Offender} must lead or play an exposed card at the first legal chance. It stays face up. Following suit comes
      first.
    penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
    follow-ups:
      - when: "{Offender} plays another card instead"
        say: Call me. It may count as a renege.
        law: 8D
        irregularity: penalty-card
