% One answer set for each solved state. tools/room_facts.c prints the facts:
%   layer(L,Positions)   ring(L,Ring)   start(Room)   goal(Room)
%   seam(L,A,B,N)        with layers L and L+1 at P and Q, their offset is (A*P + B*Q) mod N
%   junction(L,Offset,J) joins(L,J,InnerRoom,OuterRoom)

{ at(L,0..N-1) } = 1 :- layer(L,N).

formed(L,J) :- seam(L,A,B,N), at(L,P), at(L+1,Q), junction(L,(A*P+B*Q)\N,J).
open(U,V) :- formed(L,J), joins(L,J,U,V).

reached(U) :- start(U).
reached(V) :- reached(U), open(U,V).
reached(U) :- reached(V), open(U,V).
:- goal(U), not reached(U).

#show.
#show (R,P) : at(L,P), ring(L,R).
