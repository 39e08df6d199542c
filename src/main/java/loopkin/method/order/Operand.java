package loopkin.method.order;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;

/**
 * An operand that other statements replace after it is read.
 *
 * @param flows the flow dependences that end in it
 * @param antis the anti-dependences that start from it
 */
record Operand(Access access, List<Dependence> flows, List<Dependence> antis) {
    int reader() {
        return access.statement();
    }

    static List<Operand> all(List<Dependence> ordering) {
        Map<Access, List<Dependence>> flows = ordering.stream()
                .filter(dependence -> dependence.kind() == Dependence.Kind.FLOW)
                .collect(Collectors.groupingBy(Dependence::sink));
        List<Operand> operands = new ArrayList<>();
        ordering.stream()
                .filter(dependence -> dependence.kind() == Dependence.Kind.ANTI)
                .collect(Collectors.groupingBy(Dependence::source, LinkedHashMap::new, Collectors.toList()))
                .forEach((access, antis) ->
                        operands.add(new Operand(access, flows.getOrDefault(access, List.of()), antis)));
        return operands;
    }
}
