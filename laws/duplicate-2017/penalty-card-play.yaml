# A penalty card is already on the table: playing it, failing to, and what may be learnt from it.

provisions:
  50D1: {title: Playing a major penalty card}
  50D1(a): >-
    The owner must play a major penalty card as soon as it is legal to do so, whether as a lead, to follow suit, as a
    discard or as a ruff. Where two or more could legally be played, declarer picks one. Law 50D1(b) is the exception.
  50D1(b): >-
    Following suit comes first, and so does obeying a restriction on the lead or play. The penalty card then has to stay
    face up, and be played at the next legal chance.
  50E: {title: Information from a penalty card}
  50E1:
    text: While a penalty card lies on the table, everyone may use what it shows and the fact that it has to be played.
    readings:
      - authority: WBF Commentary
        text: >-
          Partner may also use what the card implies, whether it is major or minor. With king, queen, jack and five,
          partner may lead the five to a penalty ace. Any trick gained that way is taken back under Law 50E4.
    mistake: Ruling by the 2007 code, under which partner could know only that the card had to be played.
  50E2:
    text: >-
      Once a penalty card has gone back into the hand, as under Law 50D2(a), what it showed is unauthorized for the
      owner's partner (Law 16C). Declarer may use it.
    readings:
      - {authority: WBF Commentary, text: "Partner must then lead the normal card from the holding, and may not lead low to an ace that was seen."}
  50E3: >-
    After a penalty card is played, whatever can be inferred from how it became one is unauthorized for the owner's
    partner. Until it is played, Law 50E1 applies.
  50E4: >-
    Where Law 50E1 has applied, the director looks at the board when play ends. If the result could well have been
    different without the help of the exposed card, and the other side was damaged by that (Law 12B1), the director
    shall adjust the score. The aim should be the likely result had the penalty card had no effect.
  51A: When a defender is to play and more than one of that defender's penalty cards would be legal, declarer picks one.
  "52": {title: Failure to lead or play a penalty card}
  52A: A defender who plays some other card, when Law 50 or 51 called for a penalty card, may not take it back unasked.
  52B: {title: The defender plays another card}
  52B1: {title: The other card is accepted}
  52B1(a): Declarer may accept the card that was led or played in place of the penalty card.
  52B1(b): Declarer must accept it after playing a later card, from either hand.
  52B1(c): However it came to be accepted, a penalty card that was not played is still a penalty card.
  52B2: >-
    If declarer refuses it, the defender must play the penalty card in its place. Each card that the defender wrongly
    led or played in doing this becomes a major penalty card.

irregularities:
  penalty-card:
    title: Penalty card
    summary: A penalty card is on the table. Must it be played, and what may partner do?
    aliases: [major penalty card, minor penalty card]
    law: ["50", "51"]
    decision: penalty-card
    see-also: [exposed-card, lead-restriction, penalty-card-not-played]
  penalty-card-not-played:
    title: Penalty card not played
    summary: A defender with a penalty card played a different card
    law: "52"
    decision: penalty-card-skipped
    see-also: [penalty-card]

facts:
  penalty-card-question:
    ask: What is the question about the penalty card?
    choices:
      new: {label: A defender has only just exposed it, means: A defender's card has just been exposed}
      owner-to-play: {label: Its owner is about to lead or play, means: The owner of the penalty card is to play}
      partner-on-lead: {label: Its owner's partner is on lead, means: The partner of the penalty card's owner is on lead}
      not-played: {label: Its owner has played a different card, means: The owner played a different card}
      information: {label: "May partner make use of having seen it?", means: Partner wants to use the sight of the card}
      after-play: {label: "Play is over, and it may have helped the defence", means: Play has ended}
      settled: {label: The players made their own ruling about it, means: The players made their own ruling}
  penalty-cards:
    ask: What penalty cards does {offender} have?
    scoped: yes
    law: 50B
    help: >-
      A card is minor only if it is lower than a ten, was shown by accident, and is its owner's only penalty card.
      A lead out of turn or a corrected revoke is major, however small.
    choices:
      one-major: {label: "One major: an honour, or a card played on purpose", means: There is one major penalty card}
      one-minor: {label: "One minor: a two to nine, shown by accident", means: There is one minor penalty card}
      several: {label: Two or more, means: "{Offender} has two or more penalty cards"}
      last-of-several: {label: "One that is left, out of two or more", means: "One penalty card is left, out of two or more"}
  penalty-card-obstacle:
    suggested-by: lead-restriction
    ask: Does anything stop {offender} from playing a penalty card to this trick?
    law: 50D1(b)
    help: Do not look at the hand. A defender who has none of the suit led can play the penalty card.
    choices:
      none: {label: Nothing, means: A penalty card can legally be played}
      follow-suit: {label: "{Offender} must follow to a different suit"}
      restriction: {label: A lead or play that declarer has required or forbidden, means: A restriction rules out the penalty card}
      partner-card: {label: "{Offender} is on lead, and {partner} has a major penalty card too"}
  played-instead-of-minor:
    ask: What did {offender} play instead of the minor penalty card?
    law: 50C
    choices:
      small: {label: Another card lower than a ten in the same suit, means: Another small card of the same suit was played}
      honour: {label: An honour in the same suit, means: An honour of the same suit was played}
      other-suit: {label: A card of another suit, means: A card of another suit was played}
  penalty-card-was-due:
    suggested-by: lead-restriction
    ask: Could {offender} legally have played a penalty card to that trick?
    type: yes-no
    yes: A penalty card could legally have been played
    no: No penalty card could legally have been played
    law: [50D1(a), 50D1(b)]
    help: Answer no if the player had to follow to another suit, or to obey a lead or play restriction.
  skipped-card-off-suit:
    ask: Did {offender} also fail to follow suit when able to?
    type: yes-no
    screen: skipped-card-exceptions
    yes: "{Offender} also failed to follow suit when able to"
    no: "{Offender} did not fail to follow suit"
    law: [44C, 61A]
    help: A penalty card in the suit led counts as a card that could have followed.
  skipped-card-next-trick:
    ask: Has either defender led or played to the next trick?
    type: yes-no
    screen: skipped-card-exceptions
    yes: A defender has led or played to the next trick
    no: Neither defender has played to the next trick
    law: [63A1, 63A2]
    help: Naming a card for the next trick counts, and so does a claim or concession by a defender.
  declarer-played-since:
    ask: Has declarer played another card since, from hand or dummy?
    type: yes-no
    yes: Declarer has since played from hand or dummy
    no: Declarer has not played since
  wrong-card-option:
    ask: "{Offender} should have played the penalty card. {Declarer} has two options."
    by: declarer
    law: [52A, 52B]
    help: >-
      The defender may not take the card back unless declarer refuses it. If it has been taken back already, declarer
      still has both options. Declarer chooses without help from dummy.
    choices:
      accept:
        label: Accept the card played
        means: Declarer accepts the card that was played
        law: [52B1(a), 52B1(c)]
        consequence: You may accept the card that was played. The penalty card stays down, and is still a penalty card.
      refuse:
        label: Insist on the penalty card
        means: Declarer refuses the card that was played
        law: 52B2
        consequence: You may have the penalty card played instead. The other card then becomes a major penalty card.
  penalty-card-state:
    ask: Where is the penalty card at the moment of partner's choice?
    law: 50E
    choices:
      on-table: {label: Face up on the table, means: The penalty card was on the table}
      picked-up: {label: Back in its owner's hand, means: The penalty card had been picked up}
      played: {label: Already played, means: The penalty card had been played}
  penalty-card-helped:
    ask: Could the declaring side well have done better if the penalty card had not helped the defence?
    type: yes-no
    by: director
    yes: The penalty card helped the defence, and the declaring side was damaged
    no: The penalty card gave the defence no help that damaged the declaring side
    law: [50E4, 12B1]
    authority: WBF Commentary
    help: >-
      Work out how the defence would probably have gone with the card unseen, and compare that with the table result.
      The defenders did nothing wrong by using the card. The question is only whether they gained.
    examples:
      - text: >-
          With the spade ace down, partner leads low from king, queen, jack and five. The defence takes four spades
          where a normal lead gives three.
        answer: yes
        source: WBF Commentary, Law 50E
      - {text: "Partner leads a singleton to the penalty ace, but anyone would have led that singleton anyway.", answer: no}
  penalty-card-information-used:
    ask: Did {partner} damage the declaring side by a play that this knowledge suggested, when another was logical?
    type: yes-no
    by: director
    yes: "{Partner} chose a suggested play over a logical alternative, and that did damage"
    no: "{Partner} did no damage by using the knowledge"
    law: [16C2, 16C3]
    help: >-
      Give the hand to players of the same standard, with no mention of the penalty card, and ask what they would
      play. Answer yes if a play that they choose would have been better for declarer, and the knowledge clearly
      pointed to the play that was made.
    examples:
      - text: After the spade ace is picked up, partner leads low from king, queen, jack and five, and gains a trick.
        answer: yes
        source: WBF Commentary, Law 50E
      - {text: "From the same holding partner leads the king, as the pair always does.", answer: no, source: "WBF Commentary, Law 50E"}

impossible:
  - why: The two answers disagree on how many penalty cards the offender had.
    when:
      - {wrong-card-option: refuse, penalty-cards: [one-major, one-minor, last-of-several], other-penalty-cards: [own-minor, own-major, both]}
      - {wrong-card-option: refuse, penalty-cards: several, other-penalty-cards: [none, own-minor, partner]}

decisions:
  penalty-card:
    title: A question about a penalty card
    ask: [penalty-card-question]
    rules:
      - {id: penalty-card.new, when: {penalty-card-question: new}, then: [{decision: defender-exposure, with: {offender: defender}}]}
      - {id: penalty-card.owner-to-play, when: {penalty-card-question: owner-to-play}, then: [penalty-card-to-play]}
      - {id: penalty-card.partner-on-lead, when: {penalty-card-question: partner-on-lead}, then: [lead-restriction]}
      - {id: penalty-card.not-played, when: {penalty-card-question: not-played}, then: [penalty-card-skipped]}
      - {id: penalty-card.settled, when: {penalty-card-question: settled}, law: 10A, then: [exposure-settled-by-players]}
      - id: penalty-card.information
        when: {penalty-card-question: information}
        then: [penalty-card-information, {decision: penalty-card-damage, wait: after-play}]
      - {id: penalty-card.after-play, when: {penalty-card-question: after-play}, then: [penalty-card-damage]}

  penalty-card-to-play:
    title: The owner of a penalty card is to play
    ask: [penalty-cards]
    rules:
      - id: penalty-card-play.minor
        when: {penalty-cards: one-minor}
        law: [50B, 45C5]
        then: [minor-penalty-card-duties, penalty-card-comeback]
      - id: penalty-card-play.major
        when: {penalty-cards: [one-major, several]}
        then: [major-card-to-play]
      - id: penalty-card-play.last-of-several
        when: {penalty-cards: last-of-several}
        then: [last-penalty-card, major-card-to-play]

  last-penalty-card:
    title: One penalty card is left, out of several
    rules:
      - id: penalty-card.last-stays-major
        law: 50B
        authority: Our reading of Law 50B
        say: The card that is left is still a major penalty card, however small.

  major-card-to-play:
    title: Whether a major penalty card must be played now
    ask: [penalty-card-obstacle, penalty-cards]
    rules:
      - id: penalty-card-play.now
        when: {penalty-card-obstacle: none}
        law: [50D1(a), 45C5]
        say: "{Offender} must play the penalty card now."
        penalty: [{kind: card-played, whose: offender}]
        also:
          - {law: [50E4, 72C], do: "It must be played even if that suits the defence. If they gain by it, consider an adjusted score after play."}
        then: [penalty-card-comeback]
      - id: penalty-card-play.declarer-picks
        when: {penalty-card-obstacle: none, penalty-cards: several}
        overrides: [penalty-card-play.now]
        law: [51A, 50D1(a), 45C5]
        say: "{Offender} must play a penalty card now. If more than one is legal, {declarer} chooses which."
        penalty: [{kind: card-played, whose: offender}]
        then: [{decision: remaining-penalty-cards, as: later}, penalty-card-comeback]
      - id: penalty-card-play.follow-suit
        when: {penalty-card-obstacle: follow-suit}
        law: [50D1(b), 44C]
        say: "{Offender} must follow suit. Any penalty card stays face up, to be played at the next legal chance."
      - id: penalty-card-play.restriction
        when: {penalty-card-obstacle: restriction}
        law: 50D1(b)
        say: "{Offender} must obey {declarer}'s restriction. Any penalty card stays face up, to be played at the next legal chance."
      - id: penalty-card-play.partner-card
        when: {penalty-card-obstacle: partner-card}
        law: [50D2, 50D1(b)]
        then: [{decision: both-defenders-lead-option, naming: {offender: partner, partner: offender}}]

  penalty-card-skipped:
    title: Whether a missed penalty card comes under the revoke laws
    ask: [skipped-card-off-suit, skipped-card-next-trick, penalty-cards, played-instead-of-minor, penalty-card-was-due]
    rules:
      - id: skipped-card.in-time
        then: [penalty-card-not-played]
      - id: skipped-card.next-trick
        when:
          - {skipped-card-next-trick: yes, penalty-cards: one-minor, played-instead-of-minor: small}
          - {skipped-card-next-trick: yes, penalty-cards: [one-major, several, last-of-several], penalty-card-was-due: yes}
        overrides: [skipped-card.in-time]
        then: [penalty-card-missed-for-good]
      - id: skipped-card.off-suit
        when: {skipped-card-off-suit: yes}
        overrides: [skipped-card.next-trick]
        law: [44C, 61A]
        do: Following suit comes before every other rule, so this is a revoke, and declarer cannot accept it.
        then: [{decision: revoke-ruling, with: {offender: defender, revoke-by-dummy: no, revoke-with-penalty-card-down: yes}}]

  penalty-card-missed-for-good:
    title: The defenders have played to the next trick
    ask: [declarer-played-since]
    rules:
      - id: skipped-card.both-played-on
        when: {declarer-played-since: yes}
        then: [penalty-card-passed-over]
      - id: skipped-card.established
        when: {declarer-played-since: no}
        law: [63A1, 63B, 61A, 52B2]
        authority: Our reading of Laws 52B and 63
        say: Missing the penalty card was a revoke, and the defenders have gone on to the next trick. The card played stands.
        do: >-
          The laws conflict here. Law 52B lets declarer refuse the card until next playing. Law 63B bars correcting an
          established revoke, and its exceptions do not include this. We follow Law 63B.
        penalty: [{kind: card-played, whose: offender}]
        also:
          - {law: 62D1, do: "If it was missed at trick twelve, have it corrected instead, unless all four hands are back in the board."}
        then: [missed-penalty-card-damage, penalty-card-remains]

  missed-penalty-card-damage:
    title: A missed penalty card costs no automatic trick
    rules:
      - id: skipped-card.damage
        law: [64B3, 64C1]
        say: No trick is transferred automatically for missing a penalty card.
        follow-ups:
          - when: If missing it may have cost {declarer} anything
            say: Call me back after play. I will adjust the score if it did.
            law: 64C1
            irregularity: revoke
            facts: {offender: defender, since-revoke: played, revoke-of-penalty-card: yes, play-over: yes}

  penalty-card-not-played:
    title: A defender plays another card in place of a penalty card
    ask: [penalty-cards, played-instead-of-minor, penalty-card-was-due]
    rules:
      - id: unplayed-penalty-card.minor-allowed
        when: {penalty-cards: one-minor, played-instead-of-minor: [honour, other-suit]}
        law: 50C
        say: A minor penalty card does not rule out that play. It only has to come before other small cards of its suit.
        also:
          - {law: 50A, say: The penalty card stays face up. Play on.}
      - id: unplayed-penalty-card.major-allowed
        when: {penalty-cards: [one-major, several, last-of-several], penalty-card-was-due: no}
        law: 50D1(b)
        say: "{Offender} was right not to play a penalty card to that trick. It stays face up for the next legal chance."
      - id: unplayed-penalty-card.minor-due
        when: {penalty-cards: one-minor, played-instead-of-minor: small}
        law: 50C
        then: [penalty-card-passed-over]
      - id: unplayed-penalty-card.major-due
        when: {penalty-cards: [one-major, several], penalty-card-was-due: yes}
        law: 50D1(a)
        then: [penalty-card-passed-over]
      - id: unplayed-penalty-card.last-due
        when: {penalty-cards: last-of-several, penalty-card-was-due: yes}
        law: 50D1(a)
        then: [last-penalty-card, penalty-card-passed-over]

  penalty-card-passed-over:
    title: Declarer's rights when a penalty card was due
    ask: [declarer-played-since, wrong-card-option, penalty-cards]
    rules:
      - id: unplayed-penalty-card.played-on
        when: {declarer-played-since: yes}
        law: [52B1(b), 52A]
        say: "{Declarer} has played since, so the card that {offender} played stands."
        penalty: [{kind: card-played, whose: offender}]
        then: [missed-penalty-card-damage, penalty-card-remains]
      - id: unplayed-penalty-card.accepted
        when: {declarer-played-since: no, wrong-card-option: accept}
        law: [52B1(a), 52A]
        say: The card that {offender} played stands.
        penalty: [{kind: card-played, whose: offender}]
        then: [penalty-card-remains]
      - id: unplayed-penalty-card.refused
        when: {declarer-played-since: no, wrong-card-option: refuse}
        law: [52B2, 52A]
        say: "{Offender} must play the penalty card to this trick. The card wrongly played takes its place as a penalty card."
        penalty: [{kind: card-played, whose: offender}]
        then: [further-major-penalty-card]
      - id: unplayed-penalty-card.refused-several
        when: {declarer-played-since: no, wrong-card-option: refuse, penalty-cards: several}
        overrides: [unplayed-penalty-card.refused]
        law: [52B2, 51A, 52A]
        say: >-
          {Offender} must play a penalty card to this trick. If more than one is legal, {declarer} chooses which.
          The card wrongly played takes its place as a penalty card.
        penalty: [{kind: card-played, whose: offender}]
        then: [further-major-penalty-card]

  penalty-card-remains:
    title: The unplayed penalty card
    rules:
      - id: unplayed-penalty-card.remains
        law: 52B1(c)
        say: Until it is played, the penalty card stays face up on the same terms.
        follow-ups:
          - when: "If {partner} is on lead while a major penalty card is down"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}

  penalty-card-information:
    title: What partner may know
    ask: [penalty-card-state]
    asking: {penalty-card-state: "Where is the penalty card now?"}
    rules:
      - id: penalty-card-information.on-table
        when: {penalty-card-state: on-table}
        law: 50E1
        say: While the card is down, everyone may use what it shows and the fact that it must be played. That includes {partner}.
        also:
          - {law: 50E4, say: "If it helps the defence to a better result, I will adjust the score after play."}
      - id: penalty-card-information.picked-up
        when: {penalty-card-state: picked-up}
        law: [50E2, 16C2, 50D2(a)]
        say: "{Partner} must not use anything learnt from the card, and must make the normal play. {Declarer} may use it."
        also:
          - {law: 16C3, say: "If it is used and that does damage, I will adjust the score after play."}
      - id: penalty-card-information.played
        when: {penalty-card-state: played}
        law: [50E3, 16C2]
        say: "{Partner} may know that the card has been played, but must not use anything learnt from how it came to be shown."
        also:
          - {law: 16C3, say: "If that is used and does damage, I will adjust the score after play."}

  penalty-card-damage:
    title: Whether a penalty card helped the defence
    ask: [penalty-card-state, penalty-card-helped, penalty-card-information-used]
    asking: {penalty-card-state: "Where was the penalty card when it may have helped the defence?"}
    rules:
      - id: penalty-card-damage.helped
        when: {penalty-card-state: on-table, penalty-card-helped: yes}
        law: [50E4, 50E1, 12B1]
        say: The defence was allowed to use the penalty card, but may not gain from it. I am adjusting the score.
        do: Aim at the likely result had the penalty card had no effect.
        then: [assigned-score]
      - id: penalty-card-damage.no-help
        when: {penalty-card-state: on-table, penalty-card-helped: no}
        law: [50E4, 50E1]
        say: The defence gained nothing from the penalty card. The result stands.
      - id: penalty-card-damage.used-picked-up
        when: {penalty-card-state: picked-up, penalty-card-information-used: yes}
        law: [50E2, 16C2, 16C3]
        say: "{Partner} made a play that the picked-up card suggested, and another play was logical. I am adjusting the score."
        then: [assigned-score]
      - id: penalty-card-damage.used-played
        when: {penalty-card-state: played, penalty-card-information-used: yes}
        law: [50E3, 16C2, 16C3]
        say: "{Partner} made a play suggested by how the card came to be shown, and another play was logical. I am adjusting the score."
        then: [assigned-score]
      - id: penalty-card-damage.not-used
        when: {penalty-card-state: [picked-up, played], penalty-card-information-used: no}
        law: [16C3, 16C2, 50E2, 50E3]
        say: I find no damage from anything that {partner} learnt from the card. The result stands.
        also:
          - law: 72C
            authority: WBF minute, 1998
            do: If the penalty card helped the defence in another way, and {offender} could have known that it might, adjust the score.
