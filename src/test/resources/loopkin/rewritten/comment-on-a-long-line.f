C     skew(j,i); interchange(i,j)
      PROGRAM P
      REAL X(0:8,0:8), Y(0:8,0:8)
      X = 1
      Y = 2
      DO 10 I = 1, 8
      DO 10 J = 1, 8
      X(I,J) = X(I-1,J) + Y(I,J-1)*I + Y(I,J)*Y(I,J)+Y(I,J)*2.50 ! sum
   10 CONTINUE
      PRINT *, SUM(X)
      END
