# Every buyer and seller is fictional. `price` is the usual price in dollars, around which the limits are set.
- {id: canoe, name: Used two-seat canoe, price: 420, details: "Fibreglass hull, with two paddles.",
   buyer: A youth club needs one more boat for its summer trips., seller: A rental shop is renewing its fleet.}
- {id: espresso_machine, name: Refurbished espresso machine, price: 880, details: "Twin boiler, with new seals.",
   buyer: A bookshop is adding a coffee corner., seller: A repair workshop sells machines that it has rebuilt.}
- {id: seed_trays, name: Box of seedling trays, price: 46, details: "Rigid, reusable and never opened.",
   buyer: A community garden is preparing for spring., seller: A nursery ordered more than it needs.}
- {id: cello, name: Student cello, price: 1350, details: "Full size, with bow and padded case.",
   buyer: A parent's child has outgrown a rented instrument., seller: A music school is selling spare instruments.}
- {id: cargo_bike, name: Electric cargo bike, price: 2400, details: "Front box, and a battery replaced last year.",
   buyer: A florist wants to deliver without a van., seller: A courier firm is changing to a larger model.}
- {id: folding_chairs, name: Set of folding chairs, price: 190, details: "Steel frames, with a storage trolley.",
   buyer: A village hall is short of seats., seller: An events company is clearing its store.}
- {id: telescope, name: Reflector telescope, price: 340, details: "Floor mount, with three eyepieces.",
   buyer: A teacher is starting an astronomy club., seller: A hobbyist is moving to a small flat.}
- {id: sewing_machine, name: Industrial sewing machine, price: 610, details: "Walking foot, on its own table.",
   buyer: An upholsterer is opening a workshop., seller: A sailmaker has one machine too many.}
- {id: firewood, name: Load of seasoned firewood, price: 150, details: "Split ash, delivered to the door.",
   buyer: A guest house is stocking up for winter., seller: A tree surgeon needs the yard space.}
- {id: kiln, name: Top-loading pottery kiln, price: 1100, details: "Digital controller, shelves included.",
   buyer: An evening class has no kiln of its own., seller: A studio has bought a bigger one.}
- {id: label_printer, name: Thermal label printer, price: 85, details: "Wireless, with spare rolls.",
   buyer: A jam maker has begun to sell by post., seller: A warehouse has changed its shipping system.}
- {id: trailer, name: Box trailer, price: 1650, details: "Single axle, lockable, with new tyres.",
   buyer: A touring theatre group needs to move its scenery., seller: A builder now drives a larger van.}
- {id: beehive, name: Cedar beehive kit, price: 230, details: "Assembled, with frames and a smoker.",
   buyer: An orchard owner wants better pollination., seller: A joiner makes hives in the slow season.}
- {id: projector, name: Cinema projector, price: 760, details: "Laser light source, with ceiling mount.",
   buyer: A film society's projector has failed., seller: A hotel has refitted its conference rooms.}
- {id: chess_sets, name: Crate of chess sets, price: 64, details: "Weighted pieces and roll-up boards.",
   buyer: A library is starting a games afternoon., seller: A tournament organiser has a surplus.}
- {id: dough_mixer, name: Spiral dough mixer, price: 1900, details: "Two speeds, recently serviced.",
   buyer: A market baker can no longer knead by hand., seller: A pizzeria now buys its dough ready made.}
- {id: tent, name: Canvas bell tent, price: 290, details: "Sewn-in groundsheet, used for one season.",
   buyer: A family is planning a long camping trip., seller: A campsite replaces its tents every year.}
- {id: microscope, name: Stereo microscope, price: 520, details: "Zoom head, ring light and boom stand.",
   buyer: A watch repairer wants to take on finer work., seller: A laboratory is closing one of its rooms.}
- {id: roof_tiles, name: Pallet of reclaimed roof tiles, price: 380, details: "Clay, sorted and cleaned.",
   buyer: A homeowner must match an old roof., seller: A salvage yard has just stripped a barn.}
- {id: greenhouse, name: Aluminium greenhouse, price: 3100, details: "Toughened glass, dismantled and labelled.",
   buyer: A care home wants a garden that residents can use all year., seller: A garden centre is selling its display model.}
