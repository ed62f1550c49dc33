situations:
  - title: A player was not dealt five cards
    irregularity: misdeal
    law: [42 I, "41"]
    facts: {deal-fault: wrong-number}
    phrases:
      - dealer gave me six cards
      - only got dealt four
      - kitty has the wrong number of cards
      - shorted a player on the deal
      - counted my hand before bidding and it's off
      - one extra card dealt to first seat
  - title: Cards dealt in the wrong pattern
    irregularity: misdeal
    law: [42 II, "41"]
    facts: {deal-fault: wrong-pattern}
    phrases:
      - dealt one at a time
      - does it have to be twos and threes
      - went 3 2 3 2 round the table
      - gave everyone five at once
      - dealt four and one
  - title: Who deals after a misdeal
    irregularity: misdeal
    law: ["41", "42"]
    phrases:
      - does a misdeal lose the deal
      - same dealer or pass it left after a botched deal
      - messed up the deal, do we get points
      - is there a penalty for misdealing
      - screwed up dealing, can i just redeal
  - title: A new deal for a poor hand
    irregularity: misdeal
    law: ["42"]
    facts: {deal-fault: poor-hand}
    phrases:
      - do we play farmer's hand
      - all nines and tens, can i get a redeal
      - ace no face, is that a misdeal
      - can i swap three cards with the kitty
      - wants to go under with a junk hand
  - title: Misdeal after the cards were touched
    irregularity: misdeal
    law: ["43", "41"]
    phrases:
      - they picked up their cards while i was dealing and i miscounted
      - opponent grabbed his hand early and caused a misdeal
      - my partner touched the cards first and then i misdealt
      - do i keep the deal if they handled the cards
      - misdeal because people were moving the piles
  - title: Misdeal after an interruption
    irregularity: misdeal
    law: ["44"]
    phrases:
      - they asked the score mid deal and i lost my place
      - said it wasn't my deal, it was, and then i misdealt
      - distracted the dealer into a mistake
      - interrupted while dealing, do i get another go
      - arguing about points made her deal wrong
  - title: Misdeal in partner's turn
    irregularity: misdeal
    law: ["45"]
    facts: {dealt-for-partner: yes}
    phrases:
      - dealt for my partner and botched it
      - pard took my deal and gave someone six
      - misdeal by the wrong partner, who deals now
      - she dealt in my place and miscounted
      - do we lose the deal when partner misdeals for me
  - title: The wrong player dealt
    irregularity: deal-out-of-turn
    law: ["40", "28"]
    phrases:
      - they stole the deal
      - dealt out of turn
      - it was my deal but he's already turned the upcard
      - same team dealt twice running
      - is stealing the deal legal
      - caught the wrong dealer halfway through
  - title: Whose deal it is
    law: ["28"]
    phrases:
      - whose deal is it
      - which way does the deal go round
      - who deals next hand
      - does the deal pass clockwise
      - do the winners keep dealing
  - title: A card was shown during the deal
    irregularity: card-exposed-in-deal
    law: ["35", "36", "37"]
    phrases:
      - card flipped over while dealing
      - dealer flashed one of my cards
      - can we ask for a redeal if a card lands face up
      - opponent knocked a card over during the deal
      - saw the jack as it was being dealt
  - title: Picking up cards before the deal is over
    law: ["36", "35"]
    phrases:
      - can i pick up my cards before the deal is finished
      - peeked at my first three while he was still dealing
  - title: Touching the cards during the deal
    irregularity: card-exposed-in-deal
    law: ["36", "35"]
    phrases:
      - they looked at theirs first so we looked at ours
      - do we lose the redeal by touching our hands
      - both teams had handled their cards when one flipped
  - title: Trump turned before we could ask for a redeal
    irregularity: card-exposed-in-deal
    law: ["37", "35"]
    phrases:
      - last card flipped and he turned trump right away
      - no time to ask for a new deal
      - dealer rushed the upcard after exposing one
      - can we still get a redeal now the turn card is up
      - final card dealt showed and she carried straight on
  - title: A card was face up in the pack
    irregularity: card-exposed-in-deal
    law: ["34"]
    facts: {deal-exposure: faced-in-pack}
    phrases:
      - card was upside down in the deck
      - boxed card in the pack
      - found one face up in the kitty
      - a reversed card came up as she dealt
      - one of the cards was facing the wrong way
  - title: Another card shown with the trump card
    irregularity: card-exposed-in-deal
    law: ["39"]
    facts: {deal-exposure: with-trump-card}
    phrases:
      - turned up two cards for trump
      - saw the card under the upcard
      - dealer flashed the kitty flipping the top card
      - two stuck together when he turned trump
      - bottom of the blind showed during the turn up
  - title: Dealt with the other side's pack
    irregularity: misdeal
    law: ["38"]
    facts: {deal-fault: wrong-pack}
    phrases:
      - dealt with the wrong deck
      - used their cards instead of ours
      - should have been the blue pack
      - can we get our deck back
      - picked up the red deck by mistake and dealt it
  - title: The pack is wrong
    irregularity: imperfect-pack
    law: ["33"]
    phrases:
      - deck is missing a card
      - two jacks of spades in the deck
      - a six from the score cards got shuffled in
      - been playing all game with a short deck
      - found a card still in the box
      - someone left the joker in
  - title: A card was seen in the shuffle
    irregularity: faulty-shuffle
    law: ["27", "22"]
    facts: {shuffle-fault: card-seen}
    phrases:
      - saw the bottom card while he shuffled
      - can we make the dealer reshuffle
      - flashed a jack handing it over for the cut
      - cards sprayed face up in the riffle
      - shuffles so you can see the faces
  - title: Shuffling below the table
    irregularity: faulty-shuffle
    law: ["22"]
    facts: {shuffle-fault: below-table}
    phrases:
      - shuffling under the table
      - mixes the deck in his lap
      - i think she's stacking the deck out of sight
      - must the shuffle be where we can see it
      - took the cards below the table edge to shuffle
  - title: Shuffling while a hand is being played
    irregularity: faulty-shuffle
    law: ["23"]
    facts: {shuffle-fault: during-play}
    phrases:
      - shuffling the other deck while we're playing
      - keeps riffling during the hand
      - can i get the next pack ready mid hand
      - fiddling with the spare deck during tricks
      - shuffled before the last trick was over
  - title: Who collects and shuffles
    irregularity: faulty-shuffle
    law: ["24", "25", "27"]
    facts: {shuffle-fault: right-to-shuffle}
    phrases:
      - can i shuffle when it's not my deal
      - how many times can each person shuffle
      - who gathers up the cards for the next hand
      - does the dealer get the last shuffle
      - opponent insists on mixing the deck too
  - title: Where the pack is put
    irregularity: faulty-shuffle
    law: ["26", "32"]
    facts: {shuffle-fault: pack-misplaced}
    phrases:
      - where does the kitty go
      - which side do i leave the shuffled deck
      - dealer put the leftover cards on the wrong side
      - does the blind sit in the middle of the table
      - where to put the spare pack for the next dealer
  - title: Dealer shuffled after the cut
    irregularity: faulty-shuffle
    law: ["31"]
    facts: {shuffle-fault: after-cut}
    phrases:
      - shuffled again after i cut
      - dealer mixed the deck once it had been cut
      - gave it another riffle after the cut
      - undid my cut by reshuffling
      - does he lose the deal for shuffling a cut pack
  - title: A bad cut, or no cut
    irregularity: faulty-cut
    law: ["29"]
    phrases:
      - didn't offer a cut
      - cut just one card off the top
      - who is supposed to cut
      - a card showed during the cut
      - dropped the deck while cutting
      - can i knock instead of cutting
  - title: Cutter wants to cut again
    irregularity: faulty-cut
    law: ["30"]
    facts: {cut-fault: second-thoughts}
    phrases:
      - cut once and wants to cut again
      - can i redo my cut
      - split the deck then started shuffling it
      - changed his mind halfway through cutting
      - is a double cut allowed
  - title: Asking for a new pack
    irregularity: new-cards
    law: ["72"]
    facts: {new-cards-reason: preference}
    phrases:
      - can we get a fresh deck
      - wants to change decks for luck
      - who pays for new cards
      - asked for new packs after the cut
      - these cards are cold, i want different ones
  - title: A card is torn or marked
    irregularity: new-cards
    law: ["73"]
    facts: {new-cards-reason: damaged}
    phrases:
      - right bower has a bent corner
      - card got ripped
      - you can tell the ace from the back
      - beer spilled on the deck and stained one
      - creased card needs replacing
