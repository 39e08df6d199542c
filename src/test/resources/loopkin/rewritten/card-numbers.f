C     skew(j,i); interchange(i,j)
      PROGRAM P                                                         ABC00010
      REAL X(0:8,0:8), Y(0:8,0:8)                                       ABC00020
      X = 1                                                             ABC00030
      Y = 2                                                             ABC00040
      DO 10 I = 1, 8                                                    ABC00050
      DO 10 J = 1, 8                                                    ABC00060
      X(I,J) = X(I-1,J) + Y(I,J-1)*I + Y(I,J)*Y(I,J)+Y(I,J)*2.50        ABC00070
   10 CONTINUE                                                          ABC00080
      PRINT *, SUM(X)                                                   ABC00090
      END                                                               ABC00100
