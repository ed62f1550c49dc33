provisions:
  "57": {title: Leading or playing too soon}
  57A:
    text: >-
      A defender may not play to a trick ahead of partner's earlier turn, or lead to the next trick while partner has
      yet to play to this one. Such a card is a major penalty card, and declarer picks one of four restrictions on the
      partner's play.
    mistake: >-
      Offering only the three options of the 2007 code, or applying them to the suit of the early card. They concern
      the suit led to the unfinished trick.
  57A1: Declarer may make the partner play the highest card held in the suit led.
  57A2: Declarer may make the partner play the lowest card held in the suit led.
  57A3:
    text: Declarer may name another suit and make the partner play it.
    readings: [{authority: WBF Commentary, text: This can force a defender to ruff the winner that partner played too soon.}]
  57A4: Declarer may name another suit and forbid the partner to play it.
  57B: A partner who cannot do what declarer has chosen may play any legal card, under Law 59.
  57C: {title: When declarer or dummy has played}
  57C1: >-
    Nothing is done about a defender's playing ahead of partner once declarer has played from both hands. Dummy's card
    counts as played only when declarer has called for it or pointed it out in some other way.
  57C1 fn: A nod or a gesture is enough.
  57C2: >-
    Nor is anything done about it if dummy, unasked, picked out a card before the defender on dummy's right had played,
    or illegally suggested a card.
  57C3: >-
    A card that declarer plays too soon, from either hand, is played, and may not be taken back if it is legal. This
    does not cover a lead.
  57D: >-
    When a defender tries to play to a trick while it is still the turn of the opponent on the right, Law 16 may apply.
    A card that is legal for the trick must be played when the defender's turn comes. Any other is a major penalty card.
    This does not cover a lead.
  "59":
    title: Unable to lead or play as required
    text: >-
      A player who cannot obey a lead or play restriction may play any card that is otherwise legal. That covers having
      none of the suit required, having nothing but the suit forbidden, and having to follow suit.
  "60": {title: Playing on after an illegal play}
  60A: {title: The other side plays on}
  60A1: >-
    After a lead or play made out of turn or too soon, the opponent on the offender's left gives up that side's remedy
    for it by playing a card before the director has ruled.
  60A2: The illegal card then counts as played in turn, unless Law 53B applies.
  60A3: >-
    Whatever the offenders already owed still binds them at later turns, whether it is a penalty card, a lead
    restriction or a play restriction.
  60B: >-
    Once declarer has been made to take back a lead out of turn, a card that a defender plays before declarer leads from
    the correct hand is a major penalty card (Law 50).
  60C: >-
    The offenders take away none of their opponents' rights by playing on before the ruling, and the card that they
    play may need a ruling of its own.

irregularities:
  premature-play:
    title: Card played too soon
    summary: A player played before their turn, or led before the trick was finished
    aliases: [play out of turn, premature lead, played before partner]
    law: ["57", "60"]
    decision: premature-play-ruling
    see-also: [lead-out-of-turn, simultaneous-plays]

facts:
  early-card:
    ask: What was played too soon?
    law: "57"
    help: Rebuild the trick card by card, and find whose turn it was when the early card appeared.
    choices:
      before-partner: A defender played to the trick at partner's turn
      next-trick: A defender led to the next trick before partner had played to this one
      at-opponents-turn: A defender played to the trick at the turn of the opponent on the right
      by-declarer: "Declarer played to the trick too soon, from hand or dummy"
      next-trick-before-opponent: Someone led to the next trick when only an opponent had still to play
      before-corrected-lead: A defender played after declarer's wrong lead was refused and before the correct one
      new-trick: The previous trick was complete and the wrong player led
  declarer-played-both-hands:
    ask: Had declarer already played to the trick from both hands?
    type: yes-no
    screen: early-card-exceptions
    yes: Declarer had already played from both hands
    no: Declarer had not played from both hands
    law: [57C1, 57C1 fn]
    help: Dummy's card counts only if declarer called for it, nodded or pointed. A singleton does not play itself.
  dummy-chose-card-early:
    ask: Had dummy, unasked, picked out a card too soon or suggested one?
    type: yes-no
    screen: early-card-exceptions
    yes: Dummy had picked out or suggested a card unasked
    no: Dummy had not picked out or suggested a card
    law: 57C2
  told-to-play:
    ask: Did an opponent wrongly tell the player that it was their turn?
    type: yes-no
    screen: early-card-exceptions
    yes: An opponent wrongly said that it was the player's turn
    no: No opponent said that it was the player's turn
    law: 47E1
    help: Ask each player what was said. Being told by partner does not count.
  early-card-played-over:
    ask: Has the opponent on the left of the early card played a card since?
    type: yes-no
    screen: early-card-exceptions
    yes: The opponent on the left of the early card has played since
    no: The opponent on the left of the early card has not played since
    law: 60A1
    help: A card played from declarer's other hand does not count.
  early-card-partner-played:
    ask: Has the other defender played to the trick since?
    type: yes-no
    screen: early-card-exceptions
    yes: The other defender has played since
    no: The other defender has not played since
    law: 60C
  dummy-first-on-early-card:
    ask: Was dummy the first to point out the early card?
    type: yes-no
    screen: early-card-exceptions
    yes: Dummy was the first to point out the early card
    no: Dummy was not the first to point out the early card
    law: [43A1(b), 43B3]
  players-settled-early-card:
    ask: Did the players make their own ruling before calling you?
    type: yes-no
    screen: early-card-exceptions
    yes: The players made their own ruling first
    no: The players made no ruling of their own
    law: 10A
    help: Naming a penalty, or telling the player to take the card back, is a ruling. Only playing on is not.
  early-card-legal:
    ask: Is the card a legal play to this trick?
    type: yes-no
    yes: The card is a legal play to this trick
    no: The card is not a legal play to this trick
    law: 44C
    help: >-
      It is legal if it follows suit, or if that hand has none of the suit led. Ask the player, and show no other card.
      A defender's card that came too soon is not legal either if a penalty card has to be played instead.
  early-card-option:
    ask: "The early card is a major penalty card. {Declarer} also has four options about what {partner} plays."
    by: declarer
    law: [57A, 10C1]
    help: The suit led means the suit led to the unfinished trick. Declarer chooses without help from dummy.
    choices:
      highest:
        label: Highest card of the suit led
        means: Declarer requires the highest card of the suit led
        law: 57A1
        consequence: You may make {partner} play the highest card held in the suit led to this trick.
      lowest:
        label: Lowest card of the suit led
        means: Declarer requires the lowest card of the suit led
        law: 57A2
        consequence: You may make {partner} play the lowest card held in that suit.
      require:
        label: Require another suit
        means: Declarer requires another suit
        law: 57A3
        consequence: You may name another suit, even trumps, that {partner} must play if unable to follow suit.
      forbid:
        label: Forbid another suit
        means: Declarer forbids another suit
        law: 57A4
        consequence: You may name another suit, even trumps, that {partner} must not play to this trick.

decisions:
  premature-play-ruling:
    title: Which kind of early card it was
    ask: [early-card]
    rules:
      - id: premature.ahead-of-partner
        when: {early-card: before-partner}
        then: [played-before-partner]
      - id: premature.led-ahead-of-partner
        when: {early-card: next-trick}
        then: [played-before-partner-by-leading]
      - id: premature.ahead-of-opponent
        when: {early-card: at-opponents-turn}
        then: [played-at-opponents-turn]
      - id: premature.by-declarer
        when: {early-card: by-declarer}
        then: [declarer-played-early]
      - id: premature.led-ahead-of-opponent
        when: {early-card: next-trick-before-opponent}
        law: [45E, 44G, 57A]
        say: Finish this trick first. If {offender} wins it, the early card is the next lead. If not, call me before anyone plays.
        do: >-
          No law deals with this by name. The restrictions on partner apply only when partner has still to play.
          A defender's early lead must still obey any penalty card or lead restriction.
        authority: Our reading of Laws 45E and 57A
        follow-ups:
          - when: If another hand wins the trick
            say: The early card is a lead out of turn.
            law: 45E
            irregularity: lead-out-of-turn
            facts: {wrong-lead: later}
      - id: premature.before-corrected-lead
        when: {early-card: before-corrected-lead}
        law: 60B
        say: "{Offender} played before {declarer} had led from the correct hand. {Declarer} leads now."
        then: [major-penalty-card]
      - id: premature.is-a-lead
        when: {early-card: new-trick}
        law: "53"
        do: This is a lead out of turn, not an early play.
        then: [lead-out-of-turn-ruling]

  played-before-partner:
    title: A defender played to the trick ahead of partner
    ask: [declarer-played-both-hands, dummy-chose-card-early, told-to-play, early-card-played-over, early-card-partner-played,
          dummy-first-on-early-card, players-settled-early-card]
    rules:
      - id: premature.misinformed
        when: {told-to-play: yes}
        overrides: [premature.both-hands-played]
        then: [played-when-told]
      - id: premature.both-hands-played
        when: {declarer-played-both-hands: yes}
        overrides: [premature.dummy-chose]
        law: [57C1, 57C1 fn]
        say: "{Declarer} had already played from both hands, so there is no penalty. The cards stand if legal, and {partner} plays freely, apart from any penalty card."
        penalty: [{kind: card-played, whose: offender}]
      - id: premature.dummy-chose
        when: {dummy-chose-card-early: yes}
        overrides: [premature.own-ruling]
        law: 57C2
        say: Dummy picked out or suggested a card unasked, so there is no penalty. The early card stands if legal, and {partner} plays freely, apart from any penalty card.
        penalty: [{kind: card-played, whose: offender}]
      - id: premature.own-ruling
        when: {players-settled-early-card: yes}
        overrides: [premature.played-over]
        then: [early-card-own-ruling]
      - id: premature.played-over
        when: {early-card-played-over: yes}
        overrides: [premature.restricted, premature.complicated]
        then: [early-card-condoned]
      - id: premature.restricted
        when: {early-card-partner-played: no, dummy-first-on-early-card: no}
        then: [early-card-option]
      - id: premature.complicated
        when: [{early-card-partner-played: yes}, {dummy-first-on-early-card: yes}]
        then: [early-card-complications]

  # Law 57A tells leading from playing, and the exemptions in 57C speak only of playing.
  played-before-partner-by-leading:
    title: A defender led to the next trick ahead of partner's play
    ask: [declarer-played-both-hands, told-to-play, early-card-played-over, early-card-partner-played, dummy-first-on-early-card,
          players-settled-early-card]
    rules:
      - id: premature-lead.misinformed
        when: {told-to-play: yes}
        overrides: [premature-lead.own-ruling]
        then: [played-when-told]
      - id: premature-lead.own-ruling
        when: {players-settled-early-card: yes}
        overrides: [premature-lead.played-over]
        then: [early-card-own-ruling]
      - id: premature-lead.played-over
        when: {early-card-played-over: yes}
        overrides: [premature-lead.both-hands-played]
        then: [early-card-condoned]
      - id: premature-lead.both-hands-played
        when: {declarer-played-both-hands: yes}
        overrides: [premature-lead.restricted, premature-lead.complicated]
        law: [57A, 57C1]
        do: >-
          The law is unclear here. It excuses playing ahead of partner once declarer has played from both hands. We read
          that as covering a card played to the same trick, not a lead to the next one. Read the other way, it would leave
          no penalty.
        authority: Our reading of Laws 57A and 57C1
        then: [early-card-complications]
      - id: premature-lead.restricted
        when: {early-card-partner-played: no, dummy-first-on-early-card: no}
        then: [early-card-option]
      - id: premature-lead.complicated
        when: [{early-card-partner-played: yes}, {dummy-first-on-early-card: yes}]
        then: [early-card-complications]

  early-card-own-ruling:
    title: The players ruled on a card played ahead of partner
    ask: [play-over, own-ruling-stands, early-card-played-over]
    rules:
      - id: premature.own-ruling-final
        when: [{play-over: yes}, {own-ruling-stands: yes}]
        then: [players-ruled-themselves]
      - id: premature.own-ruling-played-over
        when: {play-over: no, own-ruling-stands: no, early-card-played-over: yes}
        then: [players-ruled-themselves, early-card-condoned]
      - id: premature.own-ruling-cancelled
        when: {play-over: no, own-ruling-stands: no, early-card-played-over: no}
        then: [players-ruled-themselves, early-card-complications]

  early-card-complications:
    title: Dummy spoke first about the early card
    ask: [dummy-first-on-early-card, dummy-rights-lost]
    rules:
      - id: premature.dummy-silent
        when: {dummy-first-on-early-card: no}
        then: [early-card-partner-played]
      - id: premature.dummy-spoke
        when: {dummy-first-on-early-card: yes, dummy-rights-lost: no}
        then: [dummy-spoke-too-soon, early-card-partner-played]
      - id: premature.dummy-without-rights
        when: {dummy-first-on-early-card: yes, dummy-rights-lost: yes}
        then: [dummy-lost-rights]

  early-card-partner-played:
    title: The other defender has played since the early card
    ask: [early-card-partner-played]
    rules:
      - id: premature.partner-waited
        when: {early-card-partner-played: no}
        then: [early-card-option]
      - id: premature.partner-played
        when: {early-card-partner-played: yes}
        law: [60C, 47A, "49"]
        say: >-
          {Partner} has played, but {declarer} keeps every option. If that card does not fit the choice, it must be changed,
          and it becomes a major penalty card too.
        authority: Our reading of Laws 49 and 60C
        then: [early-card-option]

  early-card-option:
    title: Declarer's four options against the partner
    ask: [early-card-option]
    rules:
      - id: premature.highest
        when: {early-card-option: highest}
        law: 57A1
        say: "{Partner} must play the highest card held in the suit led to the unfinished trick."
        penalty: [{kind: play-restriction, who: partner, restriction: highest}]
        then: [early-card-restriction-limits]
      - id: premature.lowest
        when: {early-card-option: lowest}
        law: 57A2
        say: "{Partner} must play the lowest card held in the suit led to the unfinished trick."
        penalty: [{kind: play-restriction, who: partner, restriction: lowest}]
        then: [early-card-restriction-limits]
      - id: premature.require
        when: {early-card-option: require}
        law: [57A3, 44C]
        say: "{Partner} must follow suit if able. If not, {partner} must play the suit that {declarer} names."
        penalty: [{kind: play-restriction, who: partner, restriction: require}]
        then: [early-card-restriction-limits]
      - id: premature.forbid
        when: {early-card-option: forbid}
        law: 57A4
        say: "{Partner} must not play the suit that {declarer} names."
        penalty: [{kind: play-restriction, who: partner, restriction: forbid}]
        then: [early-card-restriction-limits]

  early-card-restriction-limits:
    title: How far the restriction goes
    ask: [other-penalty-cards]
    rules:
      - id: premature.restriction-limits
        law: [57B, "59", 57A]
        say: This is for this one trick. If it cannot be done, any legal card may be played.
        also:
          - {law: 57A, say: "{Offender} may not pick up the early card."}
        then: [major-penalty-card]
      - id: premature.restriction-before-penalty-card
        when: {other-penalty-cards: [partner, both]}
        overrides: [premature.restriction-limits]
        law: [57B, "59", 57A, 50D1(b)]
        say: >-
          This is for this one trick, and comes before {partner}'s own penalty card. If it cannot be done, or still leaves
          a choice, the usual rules for that card apply.
        also:
          - {law: 57A, say: "{Offender} may not pick up the early card."}
        then: [major-penalty-card]

  early-card-condoned:
    title: The next opponent played before the ruling
    rules:
      - id: premature.condoned
        law: [60A1, 60A2]
        say: The next opponent has played since, so the early card counts as played in turn. There is no penalty for it.
        penalty: [{kind: card-played, whose: offender}]
        also:
          - {law: [60A3, 44C], do: "Any earlier penalty card or restriction still applies at later turns. A failure to follow suit is still a revoke."}
          - {law: [67A1, 67B1], do: "A hand that was skipped still owes a card. Once both sides have played to the next trick, that can cost a trick."}
        follow-ups:
          - when: If a hand was skipped and both sides have played to the next trick
            say: One trick is a card short, and I will deal with that now.
            law: 67B1
            irregularity: defective-trick

  played-when-told:
    title: An opponent told the player to play
    rules:
      - id: premature.told-to-play
        law: 47E1
        say: "{Offender} was told to play, so the card goes back with no penalty. It cannot be accepted. Play on in turn."
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: 47D, do: An opponent who has played since may take that card back too.}
        then: [misled-side-information]

  played-at-opponents-turn:
    title: A defender played at the turn of the opponent on the right
    ask: [told-to-play, early-card-played-over, dummy-first-on-early-card, players-settled-early-card]
    rules:
      - id: premature-turn.misinformed
        when: {told-to-play: yes}
        overrides: [premature-turn.own-ruling]
        then: [played-when-told]
      - id: premature-turn.own-ruling
        when: {players-settled-early-card: yes}
        overrides: [premature-turn.played-over]
        then: [early-turn-own-ruling]
      - id: premature-turn.played-over
        when: {early-card-played-over: yes}
        overrides: [premature-turn.raised-by-dummy]
        then: [early-card-condoned]
      - id: premature-turn.raised-by-dummy
        when: {dummy-first-on-early-card: yes}
        overrides: [premature-turn.plain]
        then: [early-turn-dummy]
      - id: premature-turn.plain
        then: [card-at-opponents-turn]

  early-turn-own-ruling:
    title: The players ruled on a card played at an opponent's turn
    ask: [play-over, own-ruling-stands, early-card-played-over]
    rules:
      - id: premature-turn.own-ruling-final
        when: [{play-over: yes}, {own-ruling-stands: yes}]
        then: [players-ruled-themselves]
      - id: premature-turn.own-ruling-played-over
        when: {play-over: no, own-ruling-stands: no, early-card-played-over: yes}
        then: [players-ruled-themselves, early-card-condoned]
      - id: premature-turn.own-ruling-cancelled
        when: {play-over: no, own-ruling-stands: no, early-card-played-over: no}
        then: [players-ruled-themselves, early-turn-dummy]

  early-turn-dummy:
    title: Dummy spoke first about a card played at an opponent's turn
    ask: [dummy-first-on-early-card, dummy-rights-lost]
    rules:
      - id: premature-turn.dummy-silent
        when: {dummy-first-on-early-card: no}
        then: [card-at-opponents-turn]
      - id: premature-turn.dummy-spoke
        when: {dummy-first-on-early-card: yes, dummy-rights-lost: no}
        then: [dummy-spoke-too-soon, card-at-opponents-turn]
      - id: premature-turn.dummy-without-rights
        when: {dummy-first-on-early-card: yes, dummy-rights-lost: yes}
        then: [dummy-lost-rights]

  card-at-opponents-turn:
    title: What becomes of a card played at the turn of the opponent on the right
    ask: [early-card-legal]
    rules:
      - id: premature-turn.legal
        when: {early-card-legal: yes}
        law: 57D
        say: "{Offender} must play that card to this trick when the turn comes. The skipped hand plays first."
        penalty: [{kind: card-played, whose: offender}]
        also:
          - {law: [57D, 16B1], say: "{Partner} must not use anything learnt from the card coming early."}
      - id: premature-turn.illegal
        when: {early-card-legal: no}
        law: 57D
        say: That card cannot be played to this trick. The skipped hand plays, and {offender} then plays a legal card.
        then: [major-penalty-card]

  declarer-played-early:
    title: Declarer played to a trick too soon
    ask: [told-to-play]
    rules:
      - id: premature-declarer.misinformed
        when: {told-to-play: yes}
        overrides: [premature-declarer.plain]
        then: [played-when-told]
      - id: premature-declarer.plain
        then: [declarers-early-card]

  declarers-early-card:
    title: What becomes of declarer's early card
    ask: [early-card-legal]
    rules:
      - id: premature-declarer.legal
        when: {early-card-legal: yes}
        law: 57C3
        say: "{Declarer}'s card is played and cannot be changed, whatever the defenders now play. There is no other penalty."
        penalty: [{kind: card-played, whose: offender}]
        also:
          - {law: 57C1, do: "Once declarer has played from both hands, the defenders may play in either order."}
      - id: premature-declarer.illegal
        when: {early-card-legal: no}
        law: [57C3, 47B, 48A]
        say: That card is not legal, so it goes back with no penalty. {Declarer} plays a legal card in turn.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: 47D, say: A defender who has played since may change that card.}
