# tile(i=2)
from numpy import *
a = zeros(5)
for i in range(5):
    a[i] = i
print(a)
