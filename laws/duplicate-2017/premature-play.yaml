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
    who: Which hand played too soon?
    see-also: [lead-out-of-turn, simultaneous-plays, card-played]

facts:
  early-card:
    ask: What did {offender} do?
    law: "57"
    help: Rebuild the trick card by card, and find whose turn it was when the early card appeared.
    decision: premature-play-ruling
    choices:
      before-partner:
        label: "As a defender, played at the turn of {partner}"
        means: "{Offender} played at the turn of {partner}"
        then: played-before-partner
      at-opponents-turn:
        label: "As a defender, played at the turn of {rho}"
        means: "{Offender} played at the turn of {rho}"
        then: played-at-opponents-turn
      next-trick:
        label: "As a defender, led to the next trick before {partner} had played"
        means: "{Offender} led to the next trick before {partner} had played to this one"
        then: played-before-partner-by-leading
      by-declarer: {label: "As declarer or dummy, played to the trick too soon", means: "{Declarer} played too soon", then: declarer-played-early}
      new-trick:
        label: Led out of turn to a new trick
        means: The previous trick was complete and the wrong player led
        outcome: {id: premature.is-a-lead, law: "53", more: "This is a lead out of turn, not an early play.", then: lead-out-of-turn-ruling}
      next-trick-before-opponent:
        label: Led to the next trick with only an opponent still to play
        rare: yes
        outcome:
          id: premature.led-ahead-of-opponent
          law: [45E, 44G, 57A]
          authority: Our reading of Laws 45E and 57A
          verdict: same
          say: Finish this trick first. If {offender} wins it, the early card is the next lead.
          do: A defender's early lead must still obey any penalty card or lead restriction.
          more: No law deals with this by name. The restrictions on partner apply only when partner has still to play.
          follow-ups:
            - {when: If another hand wins, say: Call me before anyone plays., law: 45E, irregularity: lead-out-of-turn, facts: {wrong-lead: later}}
      before-corrected-lead:
        label: Played after {declarer}'s wrong lead was refused, before the new lead
        rare: yes
        outcome:
          id: premature.before-corrected-lead
          law: 60B
          verdict: "{Offender}'s {card} is a major penalty card. It stays face up."
          say: "{Offender} played before {declarer} had led from the correct hand. {Declarer} leads now."
          then: major-penalty-card

  early-card-option:
    ask: "{Offender}'s card is a major penalty card. {Declarer} also has four options, and must choose alone."
    by: declarer
    law: [57A, 10C1]
    help: The suit led means the suit led to the unfinished trick. Declarer chooses without help from dummy.
    choices:
      highest:
        label: Highest card of the suit led
        means: Declarer requires the highest card of the suit led
        law: 57A1
        consequence: You may make {partner} play the highest card held in the suit led to this trick.
        outcome:
          id: premature.highest
          law: 57A1
          verdict: same
          say: "{Partner} must play the highest card of the suit led. The early card is a major penalty card."
          penalty: {kind: play-restriction, who: partner, restriction: highest}
          then: early-card-restriction-limits
      lowest:
        label: Lowest card of the suit led
        means: Declarer requires the lowest card of the suit led
        law: 57A2
        consequence: You may make {partner} play the lowest card held in that suit.
        outcome:
          id: premature.lowest
          law: 57A2
          verdict: same
          say: "{Partner} must play the lowest card of the suit led. The early card is a major penalty card."
          penalty: {kind: play-restriction, who: partner, restriction: lowest}
          then: early-card-restriction-limits
      require:
        label: Require another suit
        means: Declarer requires another suit
        law: 57A3
        consequence: You may name another suit, even trumps, that {partner} must play if unable to follow suit.
        outcome:
          id: premature.require
          law: [57A3, 44C]
          verdict: same
          say: "{Partner} must play the suit named, if unable to follow. The early card is a major penalty card."
          penalty: {kind: play-restriction, who: partner, restriction: require}
          then: early-card-restriction-limits
      forbid:
        label: Forbid another suit
        means: Declarer forbids another suit
        law: 57A4
        consequence: You may name another suit, even trumps, that {partner} must not play to this trick.
        outcome:
          id: premature.forbid
          law: 57A4
          verdict: same
          say: "{Partner} must not play the suit named. The early card is a major penalty card."
          penalty: {kind: play-restriction, who: partner, restriction: forbid}
          then: early-card-restriction-limits

  early-card-legal:
    ask: Does {offender}'s card follow suit? Say yes too if that hand has none of the suit led.
    type: yes-no
    yes: The card follows suit, or the hand cannot
    no: The card could not have been played even in turn
    law: 44C
    help: Leave aside that the card came too soon. Ask the player, and have no other card shown.
  declarer-played-both-hands:
    ask: Had {declarer} already played to the trick from both hands?
    type: yes-no
    yes: "{Declarer} had already played from both hands"
    no: "{Declarer} had not played from both hands"
    law: [57C1, 57C1 fn]
    help: Dummy's card counts only if declarer called for it, nodded or pointed. A singleton does not play itself.
  dummy-chose-card-early:
    ask: Had dummy, unasked, picked out a card too soon or suggested one?
    type: yes-no
    yes: Dummy had picked or suggested a card unasked
    no: Dummy had not picked out or suggested a card
    law: 57C2
  told-to-play:
    ask: Did an opponent tell {offender} to play?
    type: yes-no
    yes: An opponent told {offender} to play
    no: No opponent told {offender} to play
    law: 47E1
    help: Ask each player what was said. Being told by partner does not count.
  early-card-played-over:
    ask: Has {lho} played a card since?
    type: yes-no
    yes: "{Lho} has played since"
    no: "{Lho} has not played since"
    law: 60A1
    help: Only the hand on the left of the early card counts, not declarer's other hand.
  early-card-partner-played:
    ask: Has {partner} played to the trick since?
    type: yes-no
    yes: "{Partner} has played since"
    no: "{Partner} has not played since"
    law: 60C
  dummy-first-on-early-card:
    ask: Was dummy the first to point out the early card?
    type: yes-no
    yes: Dummy pointed it out first
    no: Dummy was not the first to point out the early card
    law: [43A1(b), 43B3]
  players-settled-early-card:
    ask: Did the players make their own ruling before calling you?
    type: yes-no
    yes: The players made their own ruling
    no: The players made no ruling of their own
    law: 10A
    help: Naming a penalty, or telling the player to take the card back, is a ruling. Only playing on is not.

decisions:
  premature-play-ruling:
    title: Which kind of early card it was
    asking: {suit: "Which suit is the early card?"}

  early-card-restriction-limits:
    title: How far the restriction goes (Law 57B)
    rules:
      - id: premature.restriction-limits
        when: {other-penalty-cards: [none, own-minor, own-major]}
        law: [57B, "59", 57A]
        say: That is for this one trick. If it cannot be done, any legal card may be played.
        more: The suit led is the suit led to the unfinished trick. {Offender} may not pick up the early card.
        then: major-penalty-card
      - id: premature.restriction-before-penalty-card
        when: {other-penalty-cards: [partner, both]}
        law: [57B, "59", 57A, 50D1(b)]
        say: >-
          The restriction is for this one trick, and comes before {partner}'s own penalty card. If it cannot be obeyed, or
          leaves a choice, that card's usual rules apply.
        then: major-penalty-card

  played-before-partner:
    title: What excuses playing ahead of partner (Laws 47E1, 57C and 60A)
    special-cases:
      - declarer-played-both-hands
      - dummy-chose-card-early
      - told-to-play
      - early-card-played-over
      - {fact: early-card-partner-played, when: [{dummy-first-on-early-card: no}, {dummy-rights-lost: no}]}
      - dummy-first-on-early-card
      - players-settled-early-card
    match: first
    rules:
      - {id: premature.misinformed, when: {told-to-play: yes}, law: 47E1, then: played-when-told}
      - id: premature.both-hands-played
        when: {declarer-played-both-hands: yes}
        law: [57C1, 57C1 fn]
        verdict: same
        say: "No penalty: {declarer} had played from both hands. {Offender}'s card stands if legal."
        penalty: {kind: card-played, whose: offender}
        also: {law: 57C1, say: "{Partner} plays freely, apart from any penalty card."}
      - id: premature.dummy-chose
        when: {dummy-chose-card-early: yes}
        law: 57C2
        verdict: same
        say: "No penalty: dummy had picked or suggested a card unasked. {Offender}'s card stands if legal."
        penalty: {kind: card-played, whose: offender}
        also: {law: 57C2, say: "{Partner} plays freely, apart from any penalty card."}
    by-answer:
      players-settled-early-card: {yes: early-card-own-ruling, no: early-card-unless-condoned}

  played-before-partner-by-leading:
    title: What excuses leading to the next trick ahead of partner's play
    special-cases:
      - declarer-played-both-hands
      - told-to-play
      - early-card-played-over
      - {fact: early-card-partner-played, when: [{dummy-first-on-early-card: no}, {dummy-rights-lost: no}]}
      - dummy-first-on-early-card
      - players-settled-early-card
    match: first
    rules:
      - {id: premature-lead.misinformed, when: {told-to-play: yes}, law: 47E1, then: played-when-told}
      - id: premature-lead.both-hands-played
        when: {declarer-played-both-hands: yes, players-settled-early-card: no, early-card-played-over: no}
        law: [57A, 57C1]
        authority: Our reading of Laws 57A and 57C1
        do: The law is unclear here. We read it as giving {declarer} the options, though both hands had played.
        more: >-
          Law 57C1 excuses playing ahead of partner once declarer has played from both hands. We read that as covering a
          card played to the same trick, not a lead to the next one. Read the other way, it would leave no penalty.
        then: early-card-complications
    by-answer:
      players-settled-early-card: {yes: early-card-own-ruling, no: early-card-unless-condoned}

  early-card-own-ruling:
    title: The players ruled on a card played ahead of partner
    rules:
      - id: premature.own-ruling-cancelled
        when: {play-over: no, own-ruling-stands: no}
        law: 10B
        more: With the players' ruling cancelled, Law 57A applies to the cards as they now lie.
        then: [players-ruled-themselves, early-card-unless-condoned]
    otherwise: players-ruled-themselves

  early-card-unless-condoned:
    title: Whether the next opponent has played on
    by-answer:
      early-card-played-over: {yes: early-card-condoned, no: early-card-complications}

  early-card-complications:
    title: Dummy spoke first about the early card
    match: first
    rules:
      - {id: premature.dummy-without-rights, when: {dummy-first-on-early-card: yes, dummy-rights-lost: yes}, law: 43B3, then: dummy-lost-rights}
    by-answer:
      dummy-first-on-early-card: {yes: [dummy-spoke-too-soon, early-card-partner-played], no: early-card-partner-played}

  early-card-partner-played:
    title: The other defender has played since the early card
    rules:
      - id: premature.partner-played
        when: {early-card-partner-played: yes}
        law: [60C, 47A, "49"]
        authority: Our reading of Laws 49 and 60C
        say: >-
          {Declarer} keeps every option. If {partner}'s card does not fit the choice, it is changed, and is a major penalty
          card too.
        then: early-card-option
    otherwise: early-card-option

  declarer-played-early:
    title: Declarer played to a trick too soon
    by-answer:
      told-to-play: {no: declarers-early-card, yes: played-when-told}

  declarers-early-card:
    title: What becomes of declarer's early card (Law 57C3)
    rules:
      - id: premature-declarer.legal
        when: {early-card-legal: yes}
        law: 57C3
        verdict: same
        say: "{Offender}'s early card is played and cannot be changed. There is no other penalty."
        penalty: {kind: card-played, whose: offender}
        also: {law: 57C1, do: "Once {declarer} has played from both hands, the defenders may play in either order."}
      - id: premature-declarer.illegal
        when: {early-card-legal: no}
        law: [57C3, 47B, 48A]
        verdict: same
        say: "{Offender}'s card goes back with no penalty. {Declarer} follows suit in turn."
        penalty: {kind: pick-up-card, whose: offender}
        also: {law: 47D, say: A defender who has played since may change that card.}

  card-at-opponents-turn:
    title: What becomes of a card played at the turn of the opponent on the right (Law 57D)
    asking: {early-card-legal: "Does {offender}'s card follow suit? Say yes if unable to follow, but no if a penalty card was due."}
    rules:
      - id: premature-turn.legal
        when: {early-card-legal: yes}
        law: 57D
        verdict: same
        say: "{Offender} must play that card to this trick, in turn. {Rho} plays first."
        penalty: {kind: card-played, whose: offender}
        also: {law: [57D, 16B1], say: "{Partner} must not use anything learnt from the card coming early."}
      - id: premature-turn.illegal
        when: {early-card-legal: no}
        law: 57D
        verdict: "{Offender}'s {card} is a major penalty card. It stays face up."
        say: That card cannot go on this trick. {Rho} plays, and {offender} then plays a legal card.
        then: major-penalty-card

  played-at-opponents-turn:
    title: What excuses playing at the turn of the opponent on the right
    special-cases: [told-to-play, early-card-played-over, dummy-first-on-early-card, players-settled-early-card]
    match: first
    rules:
      - {id: premature-turn.misinformed, when: {told-to-play: yes}, law: 47E1, then: played-when-told}
    by-answer:
      players-settled-early-card: {yes: early-turn-own-ruling, no: early-turn-unless-condoned}

  early-turn-own-ruling:
    title: The players ruled on a card played at an opponent's turn
    rules:
      - id: premature-turn.own-ruling-cancelled
        when: {play-over: no, own-ruling-stands: no}
        law: 10B
        more: With the players' ruling cancelled, Law 57D applies to the cards as they now lie.
        then: [players-ruled-themselves, early-turn-unless-condoned]
    otherwise: players-ruled-themselves

  early-turn-unless-condoned:
    title: Whether the next opponent has played on
    by-answer:
      early-card-played-over: {yes: early-card-condoned, no: early-turn-dummy}

  early-turn-dummy:
    title: Dummy spoke first about a card played at an opponent's turn
    match: first
    rules:
      - {id: premature-turn.dummy-without-rights, when: {dummy-first-on-early-card: yes, dummy-rights-lost: yes}, law: 43B3, then: dummy-lost-rights}
    by-answer:
      dummy-first-on-early-card: {yes: [dummy-spoke-too-soon, card-at-opponents-turn], no: card-at-opponents-turn}

passages:
  early-card-condoned:
    id: premature.condoned
    title: The next opponent played before the ruling
    law: [60A1, 60A2]
    verdict: same
    say: "No penalty: {lho} has played since, so the early card counts as played in turn."
    penalty: {kind: card-played, whose: offender}
    also:
      - {law: [60A3, 44C], do: "Any earlier penalty card or restriction still applies. A failure to follow suit is still a revoke."}
    then: {decision: skipped-hand-owes-a-card, without: offender-seat}

  skipped-hand-owes-a-card:
    law: [67A1, 67B1]
    do: A hand that was skipped still owes a card.
    more: Once both sides have played to the next trick, that can cost a trick.
    follow-ups: {when: If a trick is a card short, say: I will deal with that now., law: 67B1, irregularity: defective-trick}

  played-when-told:
    id: premature.told-to-play
    title: An opponent told the player to play
    law: 47E1
    verdict: same
    say: "{Offender}'s card goes back with no penalty. It cannot be accepted. Play on in turn."
    do: Any earlier penalty card or lead restriction still applies.
    penalty: {kind: pick-up-card, whose: offender}
    also: {law: 47D, say: An opponent who has played since may take that card back too.}
    then: misled-side-information

seating:
  - when: {early-card: [before-partner, at-opponents-turn, next-trick, before-corrected-lead]}
    player: offender
    sits: [left, right]
    of: declarer
    why: That is a defender's card.
  - {when: {early-card: by-declarer}, player: offender, sits: [same, opposite], of: declarer, why: That is declarer's card or dummy's.}
