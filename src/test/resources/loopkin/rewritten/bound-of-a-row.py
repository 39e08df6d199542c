# reverse(j)
a = [[0], [0, 0, 0]]
for i in range(len(a)):
    for j in range(len(a[i])):
        a[i][j] = i + j
print(a)
