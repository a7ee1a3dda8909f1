# Three friends
Creator "Walkscope"
graph [
  directed 1
  node [ id 0 label "a" name "Zo&euml;" club "chess" graphics [ x 0 y 1 ] ]
  node [ id 1 label "b" name "<Bo> & co" club "chess" graphics [ x 2.0 y 3.0 ] ]
  node [ id 2 label "c" name "&#26361;&#x64CD;" club "go" graphics [ x 4 y 5 ] ]
  edge [ source 0 target 1 value 1.5 since 1999 ]
  edge [ since 2004 target 2 source 1 value 2 ]
]
