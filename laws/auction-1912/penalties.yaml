provisions:
  "73":
    title: Failing to obey a penalty
    text: >-
      The revoke penalty falls on a player who could obey one of these demands and does not, unless the play is
      corrected before the trick is turned and let go. The demands are to play the highest or lowest card of a suit
      (Laws 80, 86 and 92), to lead a suit (Laws 76 and 93), to win or lose a trick (Laws 71, 80 and 92), and to keep
      off a suit (Laws 65 and 66).
    readings:
      - authority: Our reading of Law 73
        text: >-
          The list leaves out a refusal to play a called card, or a card of dummy's demanded under Law 62. We do not
          stretch the revoke penalty to them. It also leaves out Law 51, but its words cover any suit called for a lead.
      - authority: Our reading of Laws 73 and 88
        text: We hold the claim to the same time limit as a revoke.
  "74":
    title: No penalty can force a revoke
    text: A player can never be made to play a card if playing it would be a revoke.
  "75":
    title: Calling a card again
    text: An exposed card may be called again and again until it is played.
  "79":
    title: No card of the suit called
    text: A player who is told to lead a suit and holds none of it has paid the penalty.
  "94":
    title: Time to choose a penalty
    text: An offender must give the opponents a reasonable time to decide on any penalty.
    readings:
      - authority: Card Committee, Case 1
        text: Partners may discuss a penalty. The first decision that either of them announces is final.
      - authority: Work's introduction to the laws
        text: This code dropped the rule that a side which claims the wrong penalty loses the right one.
    mistake: Taking away the penalty because the partners conferred. That was the law before November 1912.

irregularities:
  penalty-card:
    title: Calling an exposed card
    summary: A defender's card is lying exposed, and declarer wants it played
    aliases: [called-card]
    law: ["67", "74", "75"]
    who: Who has the exposed card?
    roles: {offender: the card's owner}
    decision: called-card
    see-also: [exposed-card]
  lead-restriction:
    title: Calling a suit
    summary: Defenders who owe a lead penalty are now on lead
    aliases: [called-suit]
    law: ["76", "79", "51", "93"]
    who: Who is on lead?
    roles: {offender: the leader}
    decision: called-suit
    see-also: [lead-out-of-turn]
  failure-to-comply:
    title: Penalty not obeyed
    summary: A player did not lead the suit called, or play the card demanded
    aliases: [penalty-not-obeyed]
    law: ["73", "74", "79"]
    who: Who did not play as told?
    decision: failure-to-comply
    see-also: [revoke]
  penalty-consultation:
    title: Choosing a penalty
    summary: Partners conferred over a penalty, claimed the wrong one, or were hurried
    aliases: [consulting]
    law: ["94", "49"]
    decision: penalty-consultation

facts:
  called-card-revokes:
    ask: Would playing the called card to this trick be a revoke?
    type: yes-no
    yes: Playing the called card would be a revoke
    no: The called card can be played without revoking
    law: "74"
    help: It would be, if the card is not of the suit led and its owner holds one that is.
  holds-called-suit:
    ask: Does the defender on lead hold any card in {suit}?
    type: yes-no
    yes: The defender on lead holds a card in {suit}
    no: The defender on lead holds no card in {suit}
    law: "79"
    help: Let declarer name the suit first. Take the defender's word, since later tricks will test it.
  penalty-demanded:
    ask: What had the player been told to do?
    law: "73"
    help: Check that the opponents had a right to the penalty.
    choices:
      lead-suit: {label: Lead a suit, means: A suit had been called}
      avoid-suit: {label: Keep off a suit on the opening lead, means: A suit had been forbidden}
      highest-or-lowest: {label: Play the highest or lowest of a suit, means: The highest or lowest card was called}
      win-or-lose: {label: Win or lose the trick, means: The player was told to win or lose the trick}
      exposed-card: {label: Play an exposed card, means: An exposed card had been called}
      dummy-card: {label: Play or avoid a card that dummy suggested, means: The demand concerned a card of dummy's}
  could-comply:
    ask: Did that player hold a card that would have met the demand without revoking?
    type: yes-no
    yes: The player could have met the demand without revoking
    no: The player could not have met the demand with any legal card
    law: ["73", "74"]
    help: Following suit always comes first. A player with none of the suit has no highest or lowest card of it.
  demand-stage:
    ask: How far had play gone when this was pointed out?
    law: ["73", "88"]
    choices:
      trick-open: The trick had not been turned and let go
      trick-quitted: The trick had been turned and let go, and the hand was still being played
      hand-over: The hand was over, but the pack was not yet cut for the next deal
      next-deal-cut: The pack had been cut for the next deal
  penalty-talk:
    ask: What is the complaint about the penalty?
    law: "94"
    choices:
      consulted: The partners discussed which penalty to take
      demanded: One partner announced a choice, and now one of them wants a different one
      wrong-penalty: A penalty was claimed that the laws do not give
      hurried: The offender went on before the opponents had decided

decisions:
  called-card:
    title: Whether a called card must be played
    rules:
      - id: called-card.must-play
        when: {called-card-revokes: no}
        law: ["67", "75"]
        verdict: same
        say: "{Declarer} has called the exposed card, so {offender} must play it now."
        penalty: [{kind: card-played, whose: offender}]
      - id: called-card.would-revoke
        when: {called-card-revokes: yes}
        law: ["74", "75"]
        verdict: same
        say: "{Offender} must follow suit instead. The exposed card stays face up, and may be called again later."

  called-suit:
    title: Leading the suit called
    rules:
      - id: called-suit.must-lead
        when: {holds-called-suit: yes}
        law: "73"
        verdict: same
        say: The defender on lead must lead {suit}, and may choose the card. That pays the penalty.
        board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]
        then: [demand-must-be-obeyed]
      - id: called-suit.void
        when: {holds-called-suit: no}
        law: "79"
        verdict: same
        say: The defender on lead has no card in {suit}, so the penalty is paid. Any card may be led.
        board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]

  failure-to-comply:
    title: A penalty was not obeyed
    rules:
      - id: comply.no-card-of-suit
        when: {penalty-demanded: lead-suit, could-comply: no}
        law: "79"
        verdict: same
        say: The leader had no card of the suit called, so the penalty is paid and the lead stands.
      - id: comply.unable
        when:
          {penalty-demanded: [avoid-suit, highest-or-lowest, win-or-lose, exposed-card, dummy-card], could-comply: no}
        law: ["74", "73"]
        verdict: same
        say: No legal card would have met the demand. The play stands, with no further penalty.
      - id: comply.called-card
        when: {penalty-demanded: exposed-card, could-comply: yes}
        law: ["67", "75", "73"]
        authority: Our reading of Law 73
        verdict: same
        say: A called card must be played. Until it is, it may be called again.
        do: >-
          The laws name no penalty for refusing, and the revoke penalty does not reach it. If the trick is still open,
          have the called card played.
      - id: comply.dummy-card
        when: {penalty-demanded: dummy-card, could-comply: yes}
        law: ["62", "73"]
        authority: Our reading of Law 73
        verdict: same
        say: "{Declarer} must do as the defenders asked with the card that dummy suggested."
        do: The laws name no penalty for refusing. If the trick is still open, have dummy's card changed.
      - id: comply.in-time
        when:
          {penalty-demanded: [lead-suit, avoid-suit, highest-or-lowest, win-or-lose], could-comply: yes,
           demand-stage: trick-open, dummy-drew-attention: no}
        law: "73"
        verdict: same
        say: The demand must be obeyed now. Doing so before the trick is turned avoids the revoke penalty.
        also:
          - law: ["67", "86"]
            authority: Our reading of Laws 67, 73 and 86
            do: >-
              The law does not say what becomes of the card taken back. We treat it as exposed, and let later players
              change their cards.
            penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: comply.in-time-dummy-spoke
        when:
          {penalty-demanded: [lead-suit, avoid-suit, highest-or-lowest, win-or-lose], could-comply: yes,
           demand-stage: trick-open, dummy-drew-attention: yes}
        law: ["73", "61"]
        authority: Our reading of Laws 61 and 73
        verdict: same
        say: The demand was made earlier, and must still be obeyed. Dummy pointed this out, so there is no new penalty.
        do: Let later players change their cards.
        then: [card-picked-up]
      - id: comply.as-revoke
        when:
          {penalty-demanded: [lead-suit, avoid-suit, highest-or-lowest, win-or-lose], could-comply: yes,
           demand-stage: trick-quitted}
        law: "73"
        say: The demand could have been obeyed, and the trick has been turned. It stands, and this counts as a revoke.
        then: [{decision: revoke-penalty, given: {offender: defender, revoke-stage: trick-quitted}}]
      - id: comply.as-revoke-hand-over
        when:
          {penalty-demanded: [lead-suit, avoid-suit, highest-or-lowest, win-or-lose], could-comply: yes,
           demand-stage: hand-over}
        law: "73"
        say: The demand could have been obeyed, and the trick has been turned. It stands, and this counts as a revoke.
        then: [{decision: revoke-penalty, given: {offender: defender, revoke-stage: hand-over}}]
      - id: comply.too-late
        when:
          {penalty-demanded: [lead-suit, avoid-suit, highest-or-lowest, win-or-lose], could-comply: yes,
           demand-stage: next-deal-cut}
        law: ["88", "73"]
        authority: Our reading of Laws 73 and 88
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim the penalty.

  penalty-consultation:
    title: Choosing a penalty
    rules:
      - id: penalty.consulted
        when: {penalty-talk: consulted}
        law: "49"
        authority: Card Committee, Case 1
        verdict: same
        say: >-
          Partners may discuss a penalty, and do not lose it by doing so. The first decision that either announces is
          final.
        also:
          - {law: "60", do: "Once dummy's cards are on the table, dummy has no part in choosing a penalty."}
      - id: penalty.first-choice-final
        when: {penalty-talk: demanded}
        law: "49"
        authority: Card Committee, Case 1
        verdict: same
        say: The first decision that either partner announced is final.
      - id: penalty.wrong-one-claimed
        when: {penalty-talk: wrong-penalty}
        law: "94"
        authority: Work's introduction to the laws
        verdict: same
        say: That penalty cannot be enforced, but the right one may still be claimed.
      - id: penalty.hurried
        when: {penalty-talk: hurried}
        law: "94"
        verdict: same
        say: "{Offender} must give the opponents a reasonable time to decide. They may still choose their penalty."
        do: The law names no extra penalty for hurrying them.

passages:
  card-may-be-called:
    id: called-card.liable
    law: ["67", "75", "74"]
    say: >-
      An exposed card stays face up on the table. {Declarer} may call for it at each of its owner's turns until it is
      played, but can never force a revoke.
    follow-ups:
      - when: The card is called, and the players disagree on whether it must be played
        say: Call me before playing another card.
        law: ["74", "75"]
        irregularity: penalty-card

  card-picked-up:
    id: called-card.picked-up
    law: "61"
    say: Any card that {offender} wrongly showed or played goes back, and cannot be called.
    penalty: [{kind: pick-up-card, whose: offender}]
    board: nothing

  suit-may-be-called:
    id: called-suit.liable
    law: ["79", "73"]
    say: >-
      The defender on lead must wait for the suit to be named, and then lead it. If that defender has none, the penalty
      is paid.
    follow-ups:
      - when: "{Offender} is the next defender to lead"
        say: Do not lead until {declarer} has had the chance to call a suit.
        law: ["79", "94"]
        irregularity: lead-restriction
      - when: "{Partner} is the next defender to lead"
        say: Do not lead until {declarer} has had the chance to call a suit.
        law: ["79", "94"]
        irregularity: lead-restriction
        naming: {offender: partner, partner: offender}

  demand-must-be-obeyed:
    id: comply.warning
    law: "73"
    say: A player who can obey and does not is penalized as for a revoke.
    follow-ups:
      - when: The demand is not obeyed
        say: Call me before the trick is turned.
        law: "73"
        irregularity: failure-to-comply
