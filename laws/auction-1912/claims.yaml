provisions:
  "72":
    title: Hands thrown down, and claims
    text: >-
      Cards that a defender throws face up on the table are exposed and may be called, but a defender who keeps the hand
      cannot be made to give it up. Declarer's exposed cards can never be called. A declarer who claims some or all of
      the remaining tricks may be made to lay the hand face up. The defenders may then show their cards, which cannot be
      called.
    readings:
      - authority: Card Committee, Case 8
        text: >-
          A defender who tells declarer to lay the hand down, and faces a hand before any claim, has exposed those
          cards. Declarer then gets a trick that depends on finessing the right way.
      - authority: Card Committee, Case 10
        text: >-
          Once the defenders have admitted a claim, it stands, even if dummy then shows that it could have been beaten.
    mistake: >-
      Stopping play and giving the defenders every doubtful trick, as in duplicate. Only etiquette limits declarer's
      play.

irregularities:
  claim:
    title: Claim, or hand thrown down
    summary: A player claimed or gave up the rest, or put a hand face up
    aliases: [concession, thrown-hand]
    law: ["72", Etiquette 9, Etiquette 10]
    roles: {offender: the player}
    who: Who claimed, or put cards face up?
    decision: claim
    see-also: [exposed-card]

facts:
  claim-event:
    ask: What happened?
    law: "72"
    help: If a defender's cards went down before declarer had said anything to claim, it is not declarer's claim.
    choices:
      declarer-claimed: Declarer claimed some or all of the rest, and the defenders have not agreed
      defender-threw: A defender put cards face up, with no claim by declarer
      defender-invited: A defender told declarer to lay the hand down, and faced a hand before any claim
      defender-claimed: A defender claimed the rest, but showed and named no card
      conceded: A claim was admitted or tricks were given up, and someone now wants them back
      declarer-showed: Declarer put cards face up, without claiming
  claim-finesse:
    ask: Does the claim depend on a finesse?
    by: director
    law: Etiquette 9
    test: Declarer should take no finesse that was neither announced with the claim nor already proved by the play.
    help: >-
      Ask declarer to repeat what was said with the claim. A finesse is proved if earlier play had shown that it must
      win.
    examples:
      - text: Declarer says only "The rest are mine", holding the ace and queen with the king unplaced.
        answer: unannounced
        source: Our example
      - text: The defender behind the ace and queen has already shown out of the suit.
        answer: announced
        source: Our example
    choices:
      none: {label: "No", means: The claim needs no finesse}
      announced: {label: "Yes, one that was announced or already proved", means: The finesse was announced or proved}
      unannounced: {label: "Yes, one that was neither", means: The finesse was neither announced nor proved}

decisions:
  claim:
    title: A claim, or a hand thrown down
    rules:
      - id: claim.by-declarer
        when: {claim-event: declarer-claimed}
        law: "72"
        say: >-
          {Declarer} may be made to lay the hand face up. The defenders may then show their cards. Nobody's cards can be
          called.
        then: [claim-finesse]
      - id: claim.defender-threw
        when: {claim-event: defender-threw}
        law: "72"
        verdict: The cards put face up are exposed, and {declarer} may call them.
        say: The cards put face up are exposed. A defender who has kept a hand cannot be made to give it up.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: claim.defender-invited
        when: {claim-event: defender-invited}
        law: ["72", Etiquette 9]
        authority: Card Committee, Case 8
        verdict: "{Offender}'s cards may be called. {Declarer} gets any trick that depends on finessing the right way."
        say: >-
          {Offender}'s cards are exposed, and declarer's cannot be called. The defence asked for the hand to be laid
          down, so {declarer} is entitled to a trick that depends on finessing the right way.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: claim.by-defender
        when: {claim-event: defender-claimed}
        law: ["72", Etiquette 9]
        verdict: same
        say: Play on, unless {declarer} gives up the tricks. The defender should not use what the claim brings out.
        also:
          - law: "93"
            authority: Our reading of Laws 72 and 93
            do: The laws do not deal with a defender's claim. If declarer objects to the remark, rule on table talk.
      - id: claim.concession-stands
        when: {claim-event: conceded}
        law: Etiquette 10
        authority: Card Committee, Case 10
        verdict: same
        say: Tricks given up by mistake stay given up. That holds for either side, whoever notices the mistake.
        do: No law covers this, so etiquette decides. Sportsmanship does not require the tricks to be handed back.
        penalty: [{kind: settle-claim, outcome: stands}]
      - id: claim.declarer-showed
        when: {claim-event: declarer-showed}
        law: "72"
        verdict: same
        say: There is no penalty, and declarer's cards cannot be called. Play on.

  claim-finesse:
    title: How declarer may play after a claim
    rules:
      - id: claim.played-as-stated
        when: {claim-finesse: [none, announced]}
        law: Etiquette 9
        verdict: same
        say: If the defenders wish, the hand is played out.
        also:
          - law: Etiquette 9
            say: >-
              {Declarer} may take any finesse that was announced or proved, and should not use anything learned since
              the claim.
      - id: claim.unannounced-finesse
        when: {claim-finesse: unannounced}
        law: Etiquette 9
        verdict: same
        say: "{Declarer} should not take that finesse, or use anything learned since the claim."
        also:
          - law: Etiquette 9
            authority: Card Committee, Case 8
            do: >-
              A declarer who did not have the finesse in mind when claiming should give up the trick. This is etiquette,
              so it cannot be enforced.
