C peel(J,1)
      PROGRAM P
      REAL A(4,3), B(4,3)
      DO 30 J = 1, 3
         DO 10 I = 1, 4
            A(I,J) = I*J
   10    CONTINUE
         DO 20 I = 1, 4
   20    B(I,J) = A(I,J) + 1
   30 CONTINUE
      PRINT *, A, B
      END
