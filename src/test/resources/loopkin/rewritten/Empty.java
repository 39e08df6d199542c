// interchange(i,j)
public class Empty {
  static void f(double[][] a) {
    for (int i = 0; i < a.length; i++)
      for (int j = 0; j < a[0].length; j++)
        a[i][j] = 1;
  }
  public static void main(String[] z) { f(new double[0][0]); System.out.println("ok"); }
}
