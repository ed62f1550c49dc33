provisions:
  "62": {title: Correcting a revoke}
  62A:
    text: A revoke that is pointed out before it is established must be corrected.
    mistake: Letting the revoke stand in return for a trick. Neither side has that choice.
  62B: The offender corrects it by taking the card back and playing a legal one.
  62B1:
    text: If the card came from a defender's concealed hand, it becomes a major penalty card under Law 50.
    mistake: Calling a low card a minor penalty card. It was played on purpose, so it is major whatever its rank.
  62B2: >-
    Nothing more follows if the card was declarer's or dummy's, or was a defender's card that already lay face up.
    For declarer's card, Law 43B2(b) is an exception.
  62C: {title: Cards played after the revoke}
  62C1: >-
    Either opponent of the offender may take back into hand any card played between the revoke and the moment when it
    was pointed out. Law 16C covers the information that this gives.
  62C2:
    text: >-
      When an opponent does take a card back, the member of the offending side who played next may take back a card too.
      A defender's card then becomes a penalty card. Law 16C applies.
    readings:
      - authority: WBF Commentary
        text: The revoker's partner may change a card only if it was played straight after a card that declarer changes.
  62C3:
    text: >-
      When each side revokes on one trick, and just one side has played to the next, both revokes must be corrected.
      All the cards that the defenders take back become penalty cards. Law 16C2 applies.
    readings:
      - authority: WBF Commentary
        text: Two such revokes are established only once both sides have played to the next trick.
  62D: {title: A revoke on trick twelve}
  62D1:
    text: >-
      A revoke on trick twelve must be corrected, established or not, provided that it comes to light before all four
      hands are back in the board.
    mistake: Transferring a trick. A revoke on trick twelve is put right, and carries no automatic transfer.
  62D2:
    text: Law 16C applies when a defender revokes on trick twelve and partner has yet to play to that trick.
    readings:
      - authority: WBF Commentary
        text: Partner has now seen both of the revoker's last two cards, and that knowledge is unauthorized.

facts:
  revoke-with-penalty-card-down:
    suggested-by: penalty-card
    ask: Was a penalty card already on the table?
    type: yes-no
    screen: revoke-exceptions
    yes: A penalty card was already on the table
    no: No penalty card was on the table
    law: [62B2, 50B]
  revoke-penalty-card-role:
    ask: What did the penalty card have to do with the revoke?
    law: [62B2, 50D1, 52B]
    choices:
      unrelated: {label: "Nothing, or it is {partner}'s", means: The penalty card had no part in the revoke}
      revoke-card: {label: It was the card wrongly played, means: The card wrongly played was already a penalty card}
      suit-led: {label: "It is {offender}'s and in the suit led, but another suit was played", means: "{Offender} has a penalty card in the suit led"}
      only-fault: {label: "Not playing it was the only fault: {offender} did not fail to follow suit", means: The only fault was not playing a penalty card}
  revoke-against-restriction:
    ask: Was the revoke a lead against a suit that declarer had required or forbidden?
    type: yes-no
    yes: The revoke was a lead against declarer's choice
    no: The revoke was not a lead against declarer's choice
    law: 61A
  opponent-played-after-revoke:
    ask: Have {non-offenders} played a card since the revoke?
    type: yes-no
    yes: "{Non-offenders} have played since the revoke"
    no: "{Non-offenders} have not played since the revoke"
    law: 62C1
    help: Count a lead to the next trick. Leave out any card played after the revoke was pointed out.
  played-on-uncorrected:
    ask: Have {offenders} played to the next trick since then, leaving the revoke uncorrected?
    type: yes-no
    yes: Play went on with the revoke uncorrected
    no: Play has not gone past the revoke
    law: 62A
  revoke-hands-returned:
    ask: Were all four hands back in the board before the revoke on trick twelve was found?
    type: yes-no
    yes: All four hands were back in the board
    no: The hands were not all back in the board
    law: 62D1
  revoke-before-partner:
    ask: Did {offender} revoke before {partner}'s turn to play to trick twelve?
    type: yes-no
    yes: "{Partner} had still to play to trick twelve"
    no: "{Partner} had already played to trick twelve"
    law: 62D2
  revoking-defender:
    ask: Which defender revoked?
    choices:
      lho: {label: "The one who plays just after {offender}", means: "{Lho} revoked too"}
      rho: {label: "The one who plays just before {offender}", means: "{Rho} revoked too"}

impossible:
  - why: The hands go back in the board only after play.
    when: {play-over: no, revoke-hands-returned: yes}
  - why: The two answers disagree on whether a penalty card was on the table.
    when: {revoke-with-penalty-card-down: no, other-penalty-cards: [own-minor, own-major, partner, both]}

decisions:
  revoke-unestablished:
    title: A revoke that is not established
    ask:
      - offender
      - revoke-trick-twelve
      - other-revoke
      - revoke-with-penalty-card-down
      - revoke-on-uncalled-lead
      - revoke-raised-by-dummy
      - revoke-ruled-by-players
      - other-revoke-kind
      - dummy-rights-lost
      - played-on-uncorrected
    asking: {offender: "Who revoked?"}
    rules:
      - id: revoke-correction.defender
        when: {offender: defender}
        then: [{decision: revoke-corrected, with: {other-penalty-cards: none}}]
      - id: revoke-correction.declaring-side
        when: {offender: [declarer, dummy]}
        then: [revoke-corrected]
      # Three rules, so that the rest of the list stays together after a first yes. Only trick twelve is corrected after play.
      - id: revoke-correction.among-several
        overrides: [revoke-correction.defender, revoke-correction.declaring-side]
        when: {other-revoke: yes}
        then: [revoke-correction, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.card-down
        overrides: [revoke-correction.among-several]
        when: {offender: defender, revoke-with-penalty-card-down: yes}
        then: [revoke-correction, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.on-twelve
        overrides: [revoke-correction.card-down]
        when: {revoke-trick-twelve: yes}
        then: [revoke-correction, revoke-others]
      - id: revoke-correction.dummy-asked-declarer
        overrides: [revoke-correction.on-twelve]
        when: {offender: declarer, revoke-raised-by-dummy: yes, dummy-rights-lost: no}
        law: 61B2(a)
        do: Dummy is allowed to ask declarer about a revoke.
        then: [revoke-correction, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.dummy-asked-without-rights
        overrides: [revoke-correction.players-ruled]
        when: {offender: declarer, revoke-trick-twelve: no, revoke-raised-by-dummy: yes, dummy-rights-lost: yes}
        law: [43B2(b), 43A2, 62B2]
        say: >-
          Dummy had lost the right to ask. {Declarer} must change to a legal card, but the revoke still counts. Call me
          back at the end of play, when it may cost up to two tricks.
        also:
          - law: [43B2(b), 64A]
            authority: WBF minute, 2010
            do: The legal card decides who wins this trick. Only this trick and later ones can be transferred.
        then:
          - cards-after-revoke
          - decision: revoke-cost
            wait: When play has ended
            with: {play-over: yes, revoke-by-dummy: no, revoke-of-penalty-card: no, revoke-raised-late: no}
      - id: revoke-correction.dummy-asked-without-rights-on-twelve
        overrides: [revoke-correction.players-ruled]
        when: {offender: declarer, revoke-trick-twelve: yes, revoke-raised-by-dummy: yes, dummy-rights-lost: yes}
        law: [43B2(b), 43A2]
        say: Dummy had lost the right to ask, so the revoke still counts.
        then:
          - revoke-twelve-corrected
          - {decision: revoke-cost, with: {play-over: no, revoke-by-dummy: no, revoke-of-penalty-card: no, revoke-raised-late: no}}
      - id: revoke-correction.dummy-asked-defender
        overrides: [revoke-correction.on-twelve]
        when: {offender: defender, revoke-raised-by-dummy: yes, dummy-rights-lost: no}
        then: [dummy-asked-defender, revoke-found-by-dummy, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.dummy-spoke-without-rights
        overrides: [revoke-correction.players-ruled]
        when: {offender: defender, revoke-raised-by-dummy: yes, dummy-rights-lost: yes}
        law: [43B3, 62A, 61B2(b)]
        authority: WBF Commentary
        say: >-
          {Offender} must change to a legal card. The first card goes back into the hand with no penalty. {Declarer} may
          change any card played since. Both sides may use what they have seen.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [dummy-lost-rights, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.players-ruled
        overrides: [revoke-correction.dummy-asked-declarer, revoke-correction.dummy-asked-defender]
        when: {revoke-ruled-by-players: yes, played-on-uncorrected: no}
        law: [10A, 10B]
        say: Only the director may give or waive a penalty. What you agreed is cancelled, and this is my ruling.
        then: [revoke-correction, {decision: revoke-others, with: {play-over: no}}]
      - id: revoke-correction.played-on
        overrides: [revoke-correction.same-trick]
        when: {revoke-ruled-by-players: yes, played-on-uncorrected: yes}
        law: [11A, 62A, 10A, 10B]
        authority: WBF Commentary, Example 4
        say: The revoke was noticed in time and should have been corrected. You played on without calling me, so no trick is transferred.
        then: [revoke-left-uncorrected]
      - id: revoke-correction.same-trick
        overrides:
          - revoke-correction.dummy-asked-without-rights
          - revoke-correction.dummy-asked-without-rights-on-twelve
          - revoke-correction.dummy-spoke-without-rights
        when: {other-revoke: yes, other-revoke-kind: same-trick}
        then: [both-revokes-corrected]
      - id: revoke-correction.wrong-lead
        overrides: [revoke-correction.played-on]
        when: {offender: [defender, declarer], revoke-on-uncalled-lead: yes}
        law: 45D1
        then: [revoke-trick-not-called]

  # Only a correction that makes a new penalty card before trick twelve leaves anything to waive.
  revoke-found-by-dummy:
    title: Dummy's question brought a defender's revoke to light
    ask: [revoke-trick-twelve, revoke-with-penalty-card-down, revoke-penalty-card-role, penalty-card-waived]
    asking:
      penalty-card-waived: The card taken back is a major penalty card, unless you waive that because dummy spoke. Do you waive it?
    rules:
      - id: revoke-correction.card-not-waived
        then: [revoke-correction]
      - id: revoke-correction.card-waived
        overrides: [revoke-correction.card-not-waived]
        when:
          - {penalty-card-waived: yes, revoke-trick-twelve: no, revoke-with-penalty-card-down: no}
          - {penalty-card-waived: yes, revoke-trick-twelve: no, revoke-penalty-card-role: [unrelated, suit-led]}
        law: ["50", 62A, 62B1]
        authority: Our reading of Laws 50 and 62B1
        say: >-
          {Offender} must take the card back and play a legal one. Because dummy spoke, I rule that it is not a penalty
          card. No trick is transferred for this.
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: 16C2, say: "{Partner} must not use anything learnt from seeing the card."}
        then: [cards-after-revoke]

  revoke-left-uncorrected:
    title: The table played on past a revoke that had to be corrected
    ask: [play-over]
    rules:
      - {id: revoke-correction.left-during-play, when: {play-over: no}, then: [late-call-review]}
      - {id: revoke-correction.left-after-play, when: {play-over: yes}, then: [ruling-time-reminder, late-call-gain]}

  revoke-correction:
    title: How a revoke is corrected
    ask: [offender, revoke-trick-twelve, revoke-with-penalty-card-down, revoke-penalty-card-role]
    rules:
      - id: revoke-correction.plain
        then: [{decision: revoke-corrected, with: {other-penalty-cards: none}}]
      - id: revoke-correction.second-penalty-card
        overrides: [revoke-correction.plain]
        when: {offender: defender, revoke-with-penalty-card-down: yes, revoke-penalty-card-role: unrelated}
        then: [revoke-corrected]
      - id: revoke-correction.penalty-card-follows
        overrides: [revoke-correction.plain]
        when: {offender: defender, revoke-with-penalty-card-down: yes, revoke-penalty-card-role: suit-led}
        law: [62A, 62B1, 50D1(a), 44C]
        say: >-
          The revoke must be corrected, and cannot be accepted. {Offender} follows suit with the penalty card. The card
          taken back becomes a penalty card in its turn.
        penalty: [{kind: card-played, whose: offender}]
        then: [cards-after-revoke, further-major-penalty-card]
      - id: revoke-correction.twelve
        overrides: [revoke-correction.second-penalty-card, revoke-correction.penalty-card-follows]
        when: {revoke-trick-twelve: yes}
        law: 62A
        then: [revoke-twelve-corrected]
      - id: revoke-correction.faced-card
        overrides: [revoke-correction.twelve]
        when: {offender: defender, revoke-with-penalty-card-down: yes, revoke-penalty-card-role: revoke-card}
        law: [62B2, 62A, 50D1(b)]
        say: >-
          The revoke must be corrected. {Offender} plays a legal card instead. The penalty card goes back face up on the
          table, on the same terms as before, and there is no further penalty.
        then: [restriction-after-revoke, cards-after-revoke]
      - id: revoke-correction.penalty-card-not-played
        overrides: [revoke-correction.twelve]
        when: {offender: defender, revoke-with-penalty-card-down: yes, revoke-penalty-card-role: only-fault}
        law: [52A, 61A]
        then: [penalty-card-not-played]

  revoke-corrected:
    title: The offender changes the card
    ask: [offender]
    rules:
      - id: revoke-correction.from-defender
        when: {offender: defender}
        law: [62B1, 62A]
        say: "{Offender} must take the card back and play a legal one. No trick is transferred for this."
        then: [further-major-penalty-card, restriction-after-revoke, cards-after-revoke]
      - id: revoke-correction.from-declarer
        when: {offender: declarer}
        law: [62B2, 62A]
        say: "{Declarer} must take the card back and play a legal one. There is no penalty."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [cards-after-revoke]
      - id: revoke-correction.from-dummy
        when: {offender: dummy}
        law: [62B2, 62A]
        say: The card goes back into dummy, and {declarer} must choose a legal one. There is no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [cards-after-revoke]

  # One group, so that no revoke is asked about this. The ruling that set the restriction supplies the answer.
  restriction-after-revoke:
    title: A lead restriction outlasts the revoke that broke it
    ask: [revoke-against-restriction]
    rules:
      - {id: revoke-correction.any-revoke, any-of: corrected-revoke}
      - id: revoke-correction.restriction-stands
        any-of: corrected-revoke
        when: {revoke-against-restriction: yes}
        law: 50D1(b)
        say: >-
          Here the restriction on the lead still stands, so it comes first. {Offender} must lead a card that obeys it, and
          may not lead the penalty card against it.

  cards-after-revoke:
    title: Cards played after the revoke
    ask: [opponent-played-after-revoke, offender]
    rules:
      - {id: revoke-correction.nothing-since, when: {opponent-played-after-revoke: no}}
      - id: revoke-correction.declarer-may-change
        when: {opponent-played-after-revoke: yes, offender: defender}
        law: [62C1, 16C2]
        say: "{Declarer} may change any card played since, from hand or dummy. The defenders must not use what they saw of a changed card."
        also:
          - law: 62C2
            say: If {partner} played straight after a card that is changed, {partner} may change too, but gets a major penalty card.
      - id: revoke-correction.defenders-may-change
        when: {opponent-played-after-revoke: yes, offender: [declarer, dummy]}
        law: [62C1, 16C2]
        say: Each defender may change any card played since, with no penalty. {Declarer} must not use what was seen of a changed card.
        do: A penalty card that is still due cannot be changed.
        also:
          - {law: 62C2, say: "If a defender does change a card, {declarer} may change the one played straight after it."}

  both-revokes-corrected:
    title: Both sides revoked on one trick, and one side at most has played on
    ask: [offender]
    asking: {offender: "Which of the two revokes did you start with?"}
    rules:
      - id: revoke-correction.both-defender
        when: {offender: defender}
        then: [revoke-trick-reopened, further-major-penalty-card]
      - id: revoke-correction.both-declaring-side
        when: {offender: [declarer, dummy]}
        then: [revoke-trick-reopened, revoking-defender]

  revoking-defender:
    title: The defender who revoked on the same trick
    ask: [revoking-defender]
    rules:
      - id: revoke-correction.both-lho
        when: {revoking-defender: lho}
        then: [{decision: further-major-penalty-card, naming: {offender: lho, partner: rho}}]
      - id: revoke-correction.both-rho
        when: {revoking-defender: rho}
        then: [{decision: further-major-penalty-card, naming: {offender: rho, partner: lho}}]

  revoke-trick-reopened:
    title: Both revokes are corrected
    rules:
      - id: revoke-correction.both
        law: [62C3, 62A, 64B8]
        say: Both revokes must be corrected, and no trick is transferred. Every card that a defender takes back is a penalty card.
        also:
          - {law: 62C3, authority: WBF Commentary, say: "The trick is reopened, so any card played to the next one is taken back."}
          - {law: 16C2, say: Neither side may use what it saw of a card that has gone back into a hand.}

  revoke-twelve:
    title: An established revoke on trick twelve
    ask: [other-revoke, revoke-raised-late, revoke-hands-returned]
    rules:
      - id: revoke-twelve.in-time
        when: {revoke-hands-returned: no, other-revoke: no}
        then: [revoke-twelve-corrected]
      - id: revoke-twelve.among-several
        when: {revoke-hands-returned: no, other-revoke: yes}
        law: [62D1, 64B6, 63B]
        say: The revoke on trick twelve must be corrected, and the last two tricks played again. Any earlier revoke stands.
        also:
          - {law: 62D2, do: "If a defender made it before partner's turn, partner must not use the sight of the card taken back."}
      - id: revoke-twelve.too-late
        overrides: [revoke-twelve.in-time, revoke-twelve.among-several]
        when: [{revoke-hands-returned: yes}, {revoke-raised-late: yes}]
        law: [62D1, 63B, 64B6]
        say: The hands were back in the board, so it is too late to correct the revoke on trick twelve.

  revoke-twelve-corrected:
    title: Trick twelve is played again
    ask: [offender]
    asking: {offender: "Who revoked?"}
    rules:
      - id: revoke-twelve.declaring-side
        when: {offender: [declarer, dummy]}
        law: [62D1, 62B2]
        say: A revoke on trick twelve must be corrected. {Declarer} plays the legal card to it, and the other card to the last trick.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [cards-after-twelve]
      - id: revoke-twelve.defender
        when: {offender: defender}
        law: [62D1, 62B1]
        say: A revoke on trick twelve must be corrected. {Offender} plays the legal card to it. The other card stays face up for the last trick.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
        then: [cards-after-twelve, twelve-information]

  cards-after-twelve:
    title: Cards played after a revoke on trick twelve
    rules:
      - id: revoke-twelve.others-may-change
        law: [62C1, 62C2]
        say: "{Non-offenders} may change any card played after the revoke. If they do, the card played straight after theirs may change too."

  twelve-information:
    title: Partner has seen both of the revoker's cards
    ask: [revoke-before-partner]
    rules:
      - {id: revoke-twelve.partner-has-played, when: {revoke-before-partner: no}}
      - id: revoke-twelve.information
        when: {revoke-before-partner: yes}
        law: [62D2, 16C2, 16C3]
        say: >-
          In choosing or changing a card, {partner} must not use the sight of {offender}'s two cards. If that knowledge
          gains, I will adjust the score.

  revoke-before-claim:
    title: A revoke is found after an opponent's claim
    ask: [offender]
    asking: {offender: "Who revoked?"}
    rules:
      - id: revoke-correction.defender-before-claim
        when: {offender: defender}
        law: [63A4, 62A, 62B1]
        say: >-
          An opponent's claim does not make the revoke final, so it is corrected and no trick is transferred for it.
          {Offender} plays a legal card instead. The card taken back is a major penalty card.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
        also:
          - law: [62C1, 62C2]
            say: >-
              {Declarer} may change any card played after the revoke. If {partner} played straight after a card that is
              changed, {partner} may change too, but gets a major penalty card.
          - law: 70A
            authority: WBF minute, 2010
            say: I will now settle the claim. Doubtful points go against the side that revoked.
        then: [claim-after-revoke]
      - id: revoke-correction.declarer-before-claim
        when: {offender: [declarer, dummy]}
        law: [63A4, 62A, 62B2]
        say: >-
          An opponent's claim does not make the revoke final, so it is corrected and no trick is transferred for it.
          {Declarer} plays a legal card instead.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: [62C1, 62C2]
            say: Each defender may change any card played after the revoke. {Declarer} may then change the one played straight after it.
          - law: 70A
            authority: Our reading of the WBF minute of 2010, which speaks of a defender's revoke
            say: I will now settle the claim. Doubtful points go against the side that revoked.
        then: [claim-after-revoke]
