# The names that stories' notes draw from. All are fictional, and no surname is an everyday word.
first: [Adaeze, Alonzo, Anika, Bertrand, Camille, Dmitri, Edith, Emeka, Farah, Gideon, Hana, Hector, Imogen, Ivan, Jamal,
        Joanna, Kenji, Leila, Lorenzo, Marisol, Mateo, Nadia, Nolan, Olga, Osman, Paloma, Quentin, Renata, Sanjay, Selma,
        Tariq, Thea, Ursula, Viktor, Wanda, Xavier, Yara, Zoltan]
last: [Abernath, Achterberg, Baldacci, Brannigan, Castellan, Chaudhri, Delacroix, Dombrowski, Eastaugh, Esposito,
       Fairbairn, Fujimoto, Galbraith, Gustafson, Haddadi, Hollenbeck, Ibarrola, Iwasaki, Jankovic, Jorgensen, Kasprzak,
       Kowalczyk, Lindqvist, Lombardo, Macalister, Montalvo, Nakamura, Novotna, Obafemi, Ostrowski, Papadakis,
       Prendergast, Quiroga, Rasmussen, Rosenthal, Sandoval, Szabados, Takahashi, Thibodeau, Umarov, Valdivia,
       Vanterpool, Wojcik, Yamamoto, Zabinski, Zielinski]
