C     reverse(j)
      PROGRAM P
      REAL A(8,8)
      DO 10 I = 1, 8
      DO 10 J = 1, 8
         A(I,J) = I + J
   10 CONTINUE
      PRINT *, SUM(A)
      END
