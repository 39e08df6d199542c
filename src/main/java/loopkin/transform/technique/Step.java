package loopkin.transform.technique;

import java.util.List;
import loopkin.ir.Stmt;

/** One use of a technique, with the code before and after it; they are equal where it only changes the analysis. */
public record Step(Technique technique, List<Finding> findings, List<Stmt> before, List<Stmt> after) {

    public boolean hasPicture() {
        return findings.get(0) instanceof Finding.Pictured;
    }
}
