// reverse(i); peel(i,1)
public class LongBound {
  static void f(long n, int[] a) {
    for (int i = 0; i < n; i++)
      a[i] = i;
  }
  public static void main(String[] z) { f(2, new int[2]); System.out.println("ok"); }
}
