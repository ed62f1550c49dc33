cite-as: none

provisions:
  Baxter-Wray, Pope Joan (play):
    title: Sequences and stops
    text: >-
      The player on the dealer's left leads any card. The others have to follow upwards in that suit, in order, and pass
      when they cannot. Cards run from ace to king, so no card leads up to an ace. Whoever plays a stop leads again.
      After each stop, the played cards are turned face down.
  Baxter-Wray, Spin (playing Spin):
    title: Playing Spin
    text: >-
      The holder may play Spin after a stop, or with any card of the holder's that comes in sequence. Spin then makes
      that card a stop. The two must be put down together, with words such as "seven and Spin", or the chance is lost.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          The book does not say whether the chance is lost for the whole deal. We take it to be lost for that turn,
          since Spin may be played at any time that one of the holder's cards comes in sequence.
      - authority: Our reading of Baxter-Wray
        text: We take "after a stop" to mean the holder's own stop, since the lead belongs to whoever played it.
      - authority: Our reading of Baxter-Wray
        text: >-
          The book makes Spin a stop only when it goes down with a card in sequence. So when Spin is led, the two of
          diamonds follows it.

irregularities:
  spin-misplayed:
    title: Spin played at the wrong time
    summary: The ace of diamonds came late, out of turn, or not at all
    aliases: [spin]
    law: ["Baxter-Wray, Spin (playing Spin)", "Baxter-Wray, Spin (settling)"]
    decision: spin-misplayed
    see-also: [late-collection]
  revoke:
    title: Card held back
    summary: A player had the next card of the sequence and did not play it
    aliases: [renege, false stop]
    law: Baxter-Wray, Pope Joan (play)
    decision: revoke
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player started a sequence
    law: ["Baxter-Wray, Pope Joan (play)", "Baxter-Wray, Spin (dealing)"]
    decision: lead-out-of-turn
  premature-play:
    title: Card out of sequence
    summary: A player put down a card that was not the next one
    aliases: [play out of turn, wrong card]
    law: Baxter-Wray, Pope Joan (play)
    decision: premature-play
  trick-inspection:
    title: Looking at played cards
    summary: A player wants to see the cards that have been turned down
    law: Baxter-Wray, Pope Joan (play)
    decision: trick-inspection

facts:
  spin-play:
    ask: How was Spin, the ace of diamonds, played?
    law: Baxter-Wray, Spin (playing Spin)
    choices:
      together: Together with the holder's own card in the sequence
      after-own-stop: As the lead, after the holder's own stop
      late: Separately, after the holder's card in the sequence, which was not a stop
      no-turn: On another player's card or stop
      first-lead: As the first lead of the deal, by the player on the dealer's left
      unplayed: It was still in hand when another player went out
  lead-due:
    ask: Which lead was it?
    choices:
      first: The first lead of the deal
      after-stop: A lead after a stop

decisions:
  spin-misplayed:
    title: Whether Spin was properly played
    rules:
      - id: spin.together
        when: {spin-play: together}
        law: Baxter-Wray, Spin (playing Spin)
        say: Spin is properly played. It makes a stop, so its player leads next.
        then: [spin-payment]
      - id: spin.after-stop
        when: {spin-play: after-own-stop}
        law: Baxter-Wray, Spin (playing Spin)
        say: Spin may be played after a stop, so the play is good.
        then: [spin-payment, spin-led]
      - id: spin.first-lead
        when: {spin-play: first-lead}
        law: Baxter-Wray, Pope Joan (play)
        say: The first player may lead any card, so the play is good.
        do: The chapter on Spin does not say whether Spin may be the first lead. This is the rule of Pope Joan.
        authority: Our reading of Baxter-Wray
        then: [spin-payment, spin-led]
      - id: spin.late
        when: {spin-play: late}
        law: Baxter-Wray, Spin (playing Spin)
        verdict: Spin goes back into the hand, and nobody pays for it now.
        say: Spin had to go down together with the other card, so that chance is lost.
        also:
          - law: Baxter-Wray, Spin (playing Spin)
            say: Take it back. Nobody pays, and the sequence goes on.
            penalty: [{kind: pick-up-card, whose: offender}]
            do: >-
              The book does not say whether Spin may be played later in the deal. We allow it at the next proper chance.
            authority: Our reading of Baxter-Wray
          - law: Baxter-Wray, Spin (settling)
            say: If Spin is still in your hand at the end, you pay double for every card left.
      - id: spin.no-turn
        when: {spin-play: no-turn}
        law: ["Baxter-Wray, Spin (playing Spin)", "Baxter-Wray, Spin (collecting)"]
        verdict: Spin goes back into the hand, and nobody pays for it now.
        say: >-
          Spin can be played only with your own card in the sequence, or after your own stop. Take it back. Nobody pays
          for it now.
        do: The book says only "after a stop", which we take to mean the holder's own. It gives no further penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
        authority: Our reading of Baxter-Wray
      - id: spin.unplayed
        when: {spin-play: unplayed}
        law: Baxter-Wray, Spin (collecting)
        say: Spin was not played, so it earns nothing.
        then: [{decision: cards-left, given: {spin-in-hand: yes}}]

  lead-out-of-turn:
    title: A lead out of turn
    rules:
      - id: lead.first
        when: {lead-due: first}
        law: ["Baxter-Wray, Spin (dealing)", "Baxter-Wray, Pope Joan (play)"]
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: >-
          The first lead belongs to the player on the dealer's left. The book gives no penalty for leading out of turn.
        do: It does not say whether the card is taken back. Ask the table to agree.
      - id: lead.after-stop
        when: {lead-due: after-stop}
        law: Baxter-Wray, Pope Joan (play)
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: The lead belongs to the player who played the stop. The book gives no penalty for leading out of turn.
        do: It does not say whether the card is taken back. Ask the table to agree.

passages:
  spin-led:
    id: spin-led.no-stop
    law: ["Baxter-Wray, Spin (playing Spin)", "Baxter-Wray, Spin (pack)"]
    say: Spin is not a stop when it is led. The two of diamonds comes next.
    do: The book makes it a stop only when it goes down with a card in sequence.
    authority: Our reading of Baxter-Wray

  revoke:
    id: revoke.silent
    law: Baxter-Wray, Pope Joan (play)
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: A player who holds the next card has to play it. The book gives no penalty for holding it back.
    do: >-
      It does not say whether play goes back to that card, or whether any winnings are returned. Ask the table to agree.

  premature-play:
    id: out-of-sequence.silent
    law: Baxter-Wray, Pope Joan (play)
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: Only the next higher card of the same suit can follow. The book gives no penalty for playing another.
    do: >-
      It does not say how the play is put right. Ask the table to agree. If the card was the ace of diamonds, rule on
      Spin instead.

  trick-inspection:
    id: inspection.silent
    law: Baxter-Wray, Pope Joan (play)
    verdict: The book gives no penalty for looking, and does not say whether it is allowed.
    say: Played cards are turned face down after each stop. The book does not say whether they may be seen again.
    do: It gives no penalty for looking.
