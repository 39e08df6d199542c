package loopkin.cli;

import java.io.InputStream;
import java.io.PrintWriter;

/** The streams of one run of the command line. */
record Console(InputStream in, PrintWriter out, PrintWriter err) {
    /** Lines end alike on every system, so that output can live in git. */
    void print(String text) {
        out.print(text + "\n");
    }

    void complain(String text) {
        out.flush();
        err.print(text + "\n");
        err.flush();
    }
}
