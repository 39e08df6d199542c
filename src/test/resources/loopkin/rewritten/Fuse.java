// fuse(i)
public class Fuse {
  static int[] a = new int[3];
  static int[] b = new int[3];

  static void fill(int n, int m) {
    int i;
    for (i = 0; i < n; i++) { a[i] = 1; a[i] *= 3; }
    for (int j = 0; j < m; j++) b[j] = 2;
  }

  public static void main(String[] arguments) {
    fill(2, 3);
    System.out.println(a[1] + b[2]);
  }
}
