# tile(i=2)
def f(a, n):
    min = a[0]
    for i in range(n):
        if a[i] < min:
            min = a[i]
    return min
print(f([3, 1, 2, 5, 4], 5))
