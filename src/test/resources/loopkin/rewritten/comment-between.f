C     fuse(i)
      PROGRAM P
      REAL A(8), B(8)
      DO 10 I = 1, 8
         A(I) = I
   10 CONTINUE
C     SECOND LOOP
      DO 20 I = 1, 8
         B(I) = A(I)
   20 CONTINUE
      PRINT *, SUM(B)
      END
