provisions:
  "54":
    title: Failing to obey a penalty
    text: >-
      The revoke penalty falls on a player who is liable to have the highest or lowest card called and does not play
      as required. It also falls on a player who is told to lead a suit, holds a card of it, and leads something else.
    readings:
      - authority: Our reading of Laws 54, 83 and 89
        text: >-
          Under Laws 83 and 89 it is partner's offence that allows the call for the highest or lowest card. We apply
          this law all the same.
      - authority: Our reading of Law 54
        text: >-
          The law does not mention a refusal to play a called card, or a demand to win or lose a trick under Law 47,
          59, 83 or 89. We do not stretch the revoke penalty to them. On a wider reading, "play as desired" covers any
          demand under Law 83 or 89.
      - authority: Our reading of Laws 54 and 68
        text: The law allows no time to correct the card. We hold the claim to the same time limit as a revoke.
  "55":
    title: No penalty can force a revoke
    text: A player can never be made to play a card if playing it would be a revoke.
  "56":
    title: Calling a card again
    text: The opponents may keep calling for an exposed card, trick after trick, until it is played.
  "57":
    title: No card of the suit called
    text: A player who is told to lead a suit and holds none of it has paid the penalty.
  "85":
    title: Choosing between penalties
    text: >-
      Partners who have a choice of two penalties should settle which of them will choose, but must not discuss which
      penalty to take. If they discuss it, they lose the right. Once either of them demands a penalty that is open to
      them, the choice is final, whether or not the other agreed.
    readings:
      - authority: Our reading of Law 85
        text: >-
          We apply this to the choices in Laws 52, 59 and 83. Laws 35, 38, 60, 80, 97 and 100 each offer one remedy to
          take or leave, and in Law 89 a lone player chooses.

irregularities:
  penalty-card:
    title: Calling an exposed card
    summary: A card is lying exposed, and the opponents want it played
    aliases: [called-card]
    law: ["46", "55", "56"]
    who: Who has the exposed card?
    roles: {offender: the card's owner}
    decision: called-card
    see-also: [exposed-card]
  lead-restriction:
    title: Calling a suit
    summary: A side that owes a lead penalty is now on lead
    aliases: [called-suit]
    law: ["51", "52", "54", "57"]
    who: Who is on lead?
    roles: {offender: the leader}
    decision: called-suit
    see-also: [lead-out-of-turn]
  failure-to-comply:
    title: Penalty not obeyed
    summary: A player did not lead the suit called, or play the card demanded
    aliases: [penalty-not-obeyed]
    law: ["54", "55", "57"]
    who: Who did not play as told?
    decision: failure-to-comply
    see-also: [revoke]
  penalty-consultation:
    title: Consulting over a penalty
    summary: Partners discussed which penalty to take, or want to change it
    aliases: [consulting]
    law: "85"
    decision: penalty-consultation

facts:
  partners-consulted:
    ask: Have the two opponents of {offender} discussed which penalty to take?
    type: yes-no
    yes: The opponents discussed which penalty to take
    no: The opponents have not discussed which penalty to take
    law: "85"
    help: >-
      Agreeing which of them will choose is allowed. Talk about which penalty is better is not. If one of them had
      already demanded a penalty before any such talk, answer no: that demand is final.
  penalty-talk:
    ask: What did the partners who could claim the penalty do?
    law: "85"
    help: If they did more than one of these, take whichever came first, leaving aside agreeing who would choose.
    choices:
      consulted: They discussed which penalty to take
      demanded: One demanded a penalty, and now one of them wants a different one
      chose-speaker: They only agreed which of them would choose
  called-card-revokes:
    ask: Would playing the called card to this trick be a revoke?
    type: yes-no
    yes: Playing the called card would be a revoke
    no: The called card can be played without revoking
    law: ["55", "62"]
    help: It would be, if the card is not of the suit led and its owner holds one that is. The left bower is a trump.
  holds-called-suit:
    ask: Did the player on lead hold a card of {suit} when it was called?
    type: yes-no
    yes: The player on lead held a card of {suit}
    no: The player on lead held no card of {suit}
    law: ["54", "57"]
    help: Take the player's word, since later tricks will test it. The left bower is a trump.
  penalty-demanded:
    ask: What had {offender} been told to do?
    law: "54"
    help: Check that the opponents had a right to the penalty, and had not lost it by discussing their choice.
    choices:
      lead-suit: {label: Lead a suit, means: A suit had been called}
      highest-or-lowest:
        label: Play the highest or lowest card of the suit led
        means: "{Offender} was told to play the highest or lowest card of the suit led"
      win-or-lose: {label: Win or lose the trick, means: "{Offender} was told to win or lose the trick"}
      exposed-card: {label: Play an exposed card, means: "{Offender} was told to play an exposed card"}
  could-comply:
    ask: Did {offender} hold a card that would have met the demand without revoking?
    type: yes-no
    yes: "{Offender} could have met the demand without revoking"
    no: "{Offender} could not have met the demand with any legal card"
    law: ["54", "55"]
    help: Following suit always comes first. A player with none of the suit led has no highest or lowest card of it.
  next-deal-cut:
    ask: Had the pack been cut for the next deal when this was pointed out?
    type: yes-no
    yes: The pack had been cut for the next deal
    no: The pack had not been cut for the next deal
    law: "68"

decisions:
  called-card:
    title: Whether a called card must be played
    rules:
      - id: called-card.would-revoke
        when: {called-card-revokes: yes}
        law: "55"
        verdict: same
        say: "{Offender} must follow suit, and cannot be made to play the exposed card to this trick."
        also:
          - {law: "56", say: "The card stays on the table, and may be called again until it is played."}
      - id: called-card.must-be-played
        when: {called-card-revokes: no}
        law: ["46", "56"]
        verdict: same
        say: The exposed card has been called, so {offender} must play it now.
        penalty: [{kind: card-played, whose: offender}]

  called-suit:
    title: Leading a suit that has been called
    asking: {holds-called-suit: "Does the player on lead hold a card of {suit}?"}
    rules:
      - id: called-suit.must-lead
        when: {holds-called-suit: yes}
        law: "54"
        verdict: same
        say: You must lead {suit} now. It is for this lead only. Leading anything else costs the same as a revoke.
        board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]
        follow-ups:
          - when: Another suit is led instead
            say: Call me before the next cut.
            law: "54"
            irregularity: failure-to-comply
            facts: {penalty-demanded: lead-suit}
      - id: called-suit.none-held
        when: {holds-called-suit: no}
        then: [called-suit-paid]

  failure-to-comply:
    title: A penalty was not obeyed
    rules:
      - id: comply.suit-not-held
        when: {penalty-demanded: lead-suit, holds-called-suit: no}
        then: [called-suit-paid]
      - id: comply.unable
        when: {penalty-demanded: [highest-or-lowest, win-or-lose], could-comply: no}
        law: "55"
        verdict: same
        say: >-
          {Offender} had no legal card that would meet the demand, and nobody can be made to revoke. The play stands.
      - id: comply.disobeyed
        when:
          - {penalty-demanded: lead-suit, holds-called-suit: yes}
          - {penalty-demanded: highest-or-lowest, could-comply: yes}
        then: [penalty-disobeyed]
      - id: comply.win-or-lose-not-covered
        when: {penalty-demanded: win-or-lose, could-comply: yes}
        law: "54"
        authority: Our reading of Law 54
        verdict: same
        say: "{Offender} should have played as told, but the laws set no penalty for this."
        do: >-
          The revoke penalty is named only for a call of a suit, or of the highest or lowest card. If the trick is still
          open, have the card changed.
      - id: comply.called-card-not-played
        when: {penalty-demanded: exposed-card, could-comply: yes}
        law: ["46", "56", "54"]
        authority: Our reading of Law 54
        verdict: same
        say: "{Offender} should have played the called card, but the laws set no further penalty."
        also:
          - law: ["46", "56", "54"]
            authority: Our reading of Law 54
            say: Until it is played, it stays on the table and may be called again.
            do: >-
              The revoke penalty does not reach a called card. If the trick is still open, have the called card played.
      - id: comply.card-would-revoke
        when: {penalty-demanded: exposed-card, could-comply: no}
        law: "55"
        verdict: same
        say: "{Offender} was right to follow suit, and there is no penalty."
        also:
          - {law: "56", say: "The exposed card stays on the table, and may be called again until it is played."}

  penalty-disobeyed:
    title: Disobeying a penalty costs the same as a revoke
    rules:
      - id: comply.revoke-penalty
        when: {next-deal-cut: no}
        law: "54"
        say: The penalty could have been obeyed, and was not. That costs the same as a revoke.
        then: [revoke-penalty]
      - id: comply.too-late
        when: {next-deal-cut: yes}
        law: ["68", "54"]
        authority: Our reading of Laws 54 and 68
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim the penalty. The score stands.
        do: The laws give this claim no time limit of its own. We use the one for a revoke.

  penalty-consultation:
    title: Partners and the choice of a penalty
    rules:
      - id: consultation.right-lost
        when: {penalty-talk: consulted}
        law: "85"
        verdict: same
        say: You discussed which penalty to take, so you have lost the right to either. Play on.
      - id: consultation.demand-final
        when: {penalty-talk: demanded}
        law: "85"
        verdict: same
        say: The first penalty demanded is final, even if partner did not agree to it.
        do: Check that it was a penalty that the laws allow for this offence. Only such a demand is final.
      - id: consultation.allowed
        when: {penalty-talk: chose-speaker}
        law: "85"
        verdict: same
        say: You may agree who chooses. That player now picks the penalty without advice, and the choice is final.

passages:
  card-may-be-called:
    id: called-card.liable
    law: ["46", "56", "55"]
    say: >-
      The exposed card stays face up on the table. {Non-offenders} may call for it at each of {offender}'s turns until
      it is played, but can never force a revoke.
    penalty: [{kind: callable-card, whose: offender}]
    follow-ups:
      - when: The card is called, and the players disagree on whether it must be played
        say: Call me before playing another card.
        law: ["55", "56"]
        irregularity: penalty-card

  called-suit-paid:
    id: called-suit.paid
    law: "57"
    verdict: same
    say: A player with no card of {suit} may lead anything. The penalty is paid, and no other suit can be called.
    board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]

  highest-or-lowest-duty:
    id: comply.highest-or-lowest-duty
    law: ["54", "55"]
    say: With none of that suit, play any card. Disobeying costs the same as a revoke.
    follow-ups:
      - when: It turns out that the demand was not obeyed
        say: Call me before the next cut.
        law: "54"
        irregularity: failure-to-comply
        facts: {penalty-demanded: highest-or-lowest}
        naming: {offender: partner, partner: offender}

  win-or-lose-duty:
    id: comply.win-or-lose-duty
    law: "55"
    say: Following suit comes first. Nobody can be made to revoke.
    follow-ups:
      - when: It turns out that the demand was not obeyed
        say: Call me before the trick is turned.
        law: "54"
        irregularity: failure-to-comply
        facts: {penalty-demanded: win-or-lose}
        naming: {offender: partner, partner: offender}
