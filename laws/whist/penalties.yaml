provisions:
  "61":
    title: Failing to obey a penalty
    text: >-
      The revoke penalty falls on a player whose offence allows the highest or lowest card of a suit to be called, and
      who does not play as required. It also falls on a player who is told to lead a suit, holds a card of it, and leads
      something else.
    readings:
      - authority: Our reading of Laws 61 and 86
        text: >-
          Under Law 86 it is partner's offence that allows the call for the highest or lowest card. We apply this law
          all the same.
      - authority: Our reading of Law 61
        text: >-
          The law does not mention a refusal to play a called card, or a demand to win or lose a trick under Law 57,
          68 or 86. We do not stretch the revoke penalty to them.
      - authority: Our reading of Laws 61 and 78
        text: The law gives no time to correct the card. We hold the claim to the same time limit as a revoke.
  "64":
    title: No penalty can force a revoke
    text: A player can never be made to play a card if playing it would be a revoke.
  "65":
    title: Calling a card again
    text: The opponents may keep calling for a card until it is played.
    readings:
      - {authority: "Cavendish, footnote 29", text: They may call it at every trick.}
  "66":
    title: No card of the suit called
    text: A player who is told to lead a suit and holds none of it has paid the penalty.
  "84":
    title: Choosing between penalties
    text: >-
      Partners who have a choice of two penalties should settle which of them will choose, but must not consult about
      which penalty to take. If they consult, they lose their right. Once either demands a penalty that is open to them,
      the choice is final, whether or not the other agreed. None of this applies to the penalties for a revoke, where
      partners may consult.
    readings:
      - {authority: "Cavendish, footnote 35", text: They lose the right to any penalty at all.}
      - authority: Cavendish, Case X
        text: >-
          Asking partner whether to call a suit is consulting, even if no answer comes. Asking which of the two will
          name the penalty is allowed.
      - authority: Our reading of Law 84
        text: >-
          A choice between highest and lowest, or between winning and losing a trick, counts as a choice of penalties.
          Where there is only one penalty, as for an exposed card, consulting does not lose it.
  "87":
    title: Time to choose a penalty
    text: A player who has incurred a penalty must give the opponents a reasonable time to decide on it.

irregularities:
  penalty-card:
    title: Calling an exposed card
    summary: A card is lying exposed, and the opponents want it played
    aliases: [called-card]
    law: ["56", "64", "65"]
    who: Who has the exposed card?
    roles: {offender: the card's owner}
    decision: called-card
    see-also: [exposed-card]
  lead-restriction:
    title: Calling a suit
    summary: A side that owes a lead penalty is now on lead
    aliases: [called-suit]
    law: ["60", "61", "62", "66"]
    who: Who is on lead?
    roles: {offender: the leader}
    decision: called-suit
    see-also: [lead-out-of-turn]
  failure-to-comply:
    title: Penalty not obeyed
    summary: A player did not lead the suit called, or play the card demanded
    aliases: [penalty-not-obeyed]
    law: ["61", "64", "66"]
    who: Who did not play as told?
    decision: failure-to-comply
    see-also: [revoke]
  penalty-consultation:
    title: Choosing a penalty
    summary: Partners consulted, want to change a penalty, or were given no time to choose
    aliases: [consulting]
    law: ["84", "87"]
    decision: penalty-consultation

facts:
  penalty-talk:
    ask: What happened over the choice of penalty?
    law: ["84", "87"]
    help: If several of these happened, take whichever came first, leaving aside agreeing who would choose.
    choices:
      consulted: The partners had a choice of penalties and discussed it, or one asked the other
      no-choice: The partners discussed the only penalty open to them, such as calling an exposed card
      demanded: One demanded a penalty, and now one of them wants a different one
      chose-speaker: The partners only agreed which of them would choose
      hurried: The offending side played on before there was time to choose
  penalty-for-revoke:
    ask: Is the penalty for an established revoke?
    type: yes-no
    yes: The penalty is for an established revoke
    no: The penalty is not for an established revoke
    law: "84"
    authority: Our reading of Laws 61, 76 and 84
    help: Answer yes for a revoke penalty incurred by disobeying a call. Answer no for a revoke corrected in time.
  called-card-revokes:
    ask: Would playing the called card to this trick be a revoke?
    type: yes-no
    yes: Playing the called card would be a revoke
    no: The called card can be played without revoking
    law: ["64", "71"]
    help: It would be, if the card is not of the suit led and its owner holds one that is.
  holds-called-suit:
    ask: Did the player on lead hold a card of {suit} when it was called?
    type: yes-no
    yes: The player on lead held a card of {suit}
    no: The player on lead held no card of {suit}
    law: ["61", "66"]
    help: Take the player's word, since later tricks will test it.
  penalty-demanded:
    ask: What had the player been told to do?
    law: "61"
    help: Check that the opponents had a right to the penalty, and had not lost it by consulting.
    choices:
      lead-suit: {label: Lead a suit, means: A suit had been called}
      highest-or-lowest:
        label: Play the highest or lowest card of a suit
        means: The highest or lowest card was called
      win-or-lose: {label: Win or lose the trick, means: The player was told to win or lose the trick}
      exposed-card: {label: Play an exposed card, means: An exposed card was called}
  could-comply:
    ask: Did the player hold a card that would have met the demand without revoking?
    type: yes-no
    yes: The player could have met the demand without revoking
    no: The player could not have met the demand with any legal card
    law: ["61", "64"]
    help: Following suit always comes first. A player with none of a suit has no highest or lowest card of it.
  hand-stage:
    ask: How far had the hand gone when this was pointed out?
    law: [72 I, "78"]
    help: A cut that the offending side made before the pack was offered does not count.
    authority: Cavendish, Case VIII
    choices:
      in-play: The hand was still being played
      hand-over: The hand was over, but the pack was not yet cut for the next deal
      next-deal-cut: The pack had been cut for the next deal

decisions:
  called-card:
    title: Whether a called card must be played
    rules:
      - id: called-card.would-revoke
        when: {called-card-revokes: yes}
        then: [called-card-excused]
      - id: called-card.must-be-played
        when: {called-card-revokes: no}
        law: ["56", "65"]
        verdict: same
        say: The exposed card has been called, so its owner must play it now.
        penalty: [{kind: card-played, whose: offender}]

  called-suit:
    title: Leading a suit that has been called
    asking: {holds-called-suit: "Does the player on lead hold a card of {suit}?"}
    rules:
      - id: called-suit.must-lead
        when: {holds-called-suit: yes}
        law: "61"
        verdict: same
        say: You must lead {suit} now. It is for this lead only. Leading anything else costs the same as a revoke.
        board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]
        follow-ups:
          - when: Another suit is led instead
            say: Call me before the next cut.
            law: "61"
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
        when: {penalty-demanded: highest-or-lowest, could-comply: no}
        law: "64"
        verdict: same
        say: No legal card would have met the demand, and nobody can be made to revoke. The play stands.
        also:
          - {law: "55", do: A call for the highest or lowest trump may be repeated until that card is played.}
      - id: comply.unable-to-win-or-lose
        when: {penalty-demanded: win-or-lose, could-comply: no}
        law: "64"
        verdict: same
        say: No legal card would have met the demand, and nobody can be made to revoke. The play stands.
      - id: comply.disobeyed
        when:
          - {penalty-demanded: lead-suit, holds-called-suit: yes}
          - {penalty-demanded: highest-or-lowest, could-comply: yes}
        then: [penalty-disobeyed]
      - id: comply.win-or-lose-not-covered
        when: {penalty-demanded: win-or-lose, could-comply: yes}
        law: "61"
        authority: Our reading of Law 61
        verdict: same
        say: The demand should have been obeyed, but the laws set no penalty for this.
        do: >-
          The revoke penalty is given only for a call of a suit, or of the highest or lowest card. If the trick is still
          open, have the card changed. If not, the players may go to an arbitrator.
      - id: comply.called-card-not-played
        when: {penalty-demanded: exposed-card, could-comply: yes}
        law: ["56", "65", "61"]
        authority: Our reading of Law 61
        verdict: same
        say: The called card should have been played, but the laws set no further penalty.
        also:
          - law: ["56", "65", "61"]
            authority: Our reading of Law 61
            say: Until it is played, it stays on the table and may be called again.
            do: >-
              The revoke penalty does not reach a called card. If the trick is still open, have the called card played.
      - id: comply.card-would-revoke
        when: {penalty-demanded: exposed-card, could-comply: no}
        then: [called-card-excused]

  penalty-disobeyed:
    title: Disobeying a penalty costs the same as a revoke
    rules:
      - id: comply.penalty-to-come
        when: {hand-stage: in-play}
        law: "61"
        say: The demand could have been obeyed, and was not. That costs the same as a revoke.
        also:
          - law: "61"
            authority: Our reading of Law 61
            do: The law says nothing of correcting the card in time, so we let it stand.
        then: [revoke-penalty-to-come]
      - id: comply.revoke-penalty
        when: {hand-stage: hand-over}
        law: "61"
        say: The demand could have been obeyed, and was not. That costs the same as a revoke.
        then: [revoke-penalty]
      - id: comply.too-late
        when: {hand-stage: next-deal-cut}
        law: ["78", "61"]
        authority: Our reading of Laws 61 and 78
        verdict: same
        say: The pack has been cut for the next deal, so it is too late to claim the penalty. The score stands.
        do: The laws give this claim no time limit of its own. We use the one for a revoke.

  penalty-consultation:
    title: Partners and the choice of a penalty
    rules:
      - id: consultation.right-lost
        when: {penalty-talk: consulted, penalty-for-revoke: no}
        law: "84"
        verdict: "{Non-offenders} lose the penalty."
        then: [penalty-lost]
      - id: consultation.only-one-penalty
        when: {penalty-talk: no-choice}
        law: "84"
        authority: Our reading of Law 84
        verdict: same
        say: There was only one penalty to take, so talking about it has not lost it.
        do: The law against consulting covers only a choice between penalties.
      - id: consultation.revoke
        when: {penalty-talk: [consulted, chose-speaker], penalty-for-revoke: yes}
        law: "84"
        verdict: same
        say: Partners may consult about the penalty for a revoke. You keep your choice.
      - id: consultation.demand-final
        when: {penalty-talk: demanded, penalty-for-revoke: no}
        law: "84"
        verdict: same
        say: The first penalty demanded is final, even if partner did not agree to it.
        do: Check that it was a penalty that the laws allow for this offence. Only such a demand is final.
      - id: consultation.revoke-demand
        when: {penalty-talk: demanded, penalty-for-revoke: yes}
        law: "84"
        authority: Our reading of Law 84
        verdict: same
        say: For a revoke, one partner's demand does not bind the other. Consult, and give me one choice.
        do: The law exempts revokes from its rule, and does not say when the choice becomes final.
      - id: consultation.allowed
        when: {penalty-talk: chose-speaker, penalty-for-revoke: no}
        law: "84"
        verdict: same
        say: You may agree who chooses. That player now picks the penalty without advice, and the choice is final.
      - id: consultation.hurried
        when: {penalty-talk: hurried}
        law: "87"
        verdict: same
        say: "{Offenders} must allow a reasonable time for the penalty to be chosen."
        also:
          - law: "87"
            authority: Our reading of Law 87
            say: "{Non-offenders} may still choose."
            do: The law sets no further penalty for hurrying.

passages:
  card-may-be-called:
    id: called-card.liable
    law: ["56", "65", "64"]
    say: >-
      The exposed card stays face up on the table. {Non-offenders} may call for it at each of {offender}'s turns until
      it is played, but can never force a revoke.
    penalty: [{kind: callable-card, whose: offender}]
    follow-ups:
      - when: The card is called, and the players disagree on whether it must be played
        say: Call me before playing another card.
        law: ["64", "65"]
        irregularity: penalty-card

  called-card-excused:
    id: called-card.excused
    law: ["64", "65"]
    verdict: same
    say: Following suit comes first, so the exposed card cannot be forced on this trick.
    also:
      - law: ["64", "65"]
        say: It stays on the table, and may be called again until it is played.

  called-suit-paid:
    id: called-suit.paid
    law: "66"
    verdict: same
    say: A player with no card of {suit} may lead anything. The penalty is paid, and no other suit can be called.
    board: [{ends: lead-restriction, who: offender}, {ends: lead-restriction, who: partner}]

  called-suit-duty:
    id: called-suit.duty
    law: ["66", "61"]
    say: A leader with none of that suit may lead anything. Otherwise, disobeying costs the same as a revoke.
    follow-ups:
      - when: "{Offender} is on lead, and the suit is to be called"
        say: Wait for the suit to be named before you lead.
        law: ["61", "66", "87"]
        irregularity: lead-restriction
      - when: "{Partner} is on lead, and the suit is to be called"
        say: Wait for the suit to be named before you lead.
        law: ["61", "66", "87"]
        irregularity: lead-restriction
        naming: {offender: partner, partner: offender}

  highest-or-lowest-duty:
    id: comply.highest-or-lowest-duty
    law: ["61", "86"]
    authority: Our reading of Laws 61 and 86
    say: With none of that suit, play any card. Otherwise, disobeying costs the same as a revoke.
    follow-ups:
      - when: It turns out that the demand was not obeyed
        say: Call me before the next cut.
        law: "61"
        irregularity: failure-to-comply
        facts: {penalty-demanded: highest-or-lowest}
        naming: {offender: partner, partner: offender}

  win-or-lose-duty:
    id: comply.win-or-lose-duty
    law: "64"
    say: Following suit comes first. Nobody can be made to revoke.
    follow-ups:
      - when: It turns out that the demand was not obeyed
        say: Call me before the trick is turned.
        law: "61"
        irregularity: failure-to-comply
        facts: {penalty-demanded: win-or-lose}
        naming: {offender: partner, partner: offender}

  penalty-lost:
    id: consultation.penalty-lost
    law: "84"
    authority: Cavendish, footnote 35 and Case X
    say: >-
      {Non-offenders} consulted about the penalty, and so have no penalty at all. Asking partner is enough, even if no
      answer comes.

  demand-lost:
    id: consultation.demand-lost
    law: "84"
    authority: Our reading of Law 84
    do: The law speaks of a choice between two penalties. We count the choice of what to demand as such a choice.
    then: [penalty-lost]
