package loopkin.method.hierarchy;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.ir.Lists;

/**
 * The links of a hierarchy that its pictures show. Many statements that may all touch one element assume a link between
 * every two nodes, which would paint a picture black, so then each node keeps only its nearest. The others still bind.
 *
 * @param leftOut assumed links alone
 */
public record DrawnLinks(Set<Link> leftOut) {
    private static final int MOST_ASSUMED = 600;

    /** However long the slice, a node keeps this many. */
    private static final int LEAST_FOR_NODE = 4;

    static DrawnLinks of(Hierarchy hierarchy) {
        List<Instance> nodes = hierarchy.slice().instances();
        Set<Link> leftOut = new HashSet<>();
        if (Lists.count(hierarchy.bonds(), DrawnLinks::isAssumed) > MOST_ASSUMED) {
            Comparator<Bond> nearestFirst = Comparator.comparingInt(bond -> -hierarchy.serialPlace(bond.senior()));
            for (Instance node : nodes) {
                hierarchy.seniors(node).stream()
                        .filter(DrawnLinks::isAssumed)
                        .sorted(nearestFirst)
                        .skip(Math.max(LEAST_FOR_NODE, MOST_ASSUMED / nodes.size()))
                        .forEach(bond -> leftOut.add(bond.link()));
            }
        }
        return new DrawnLinks(leftOut);
    }

    private static boolean isAssumed(Bond bond) {
        return bond.link().force() == Link.Force.ASSUMED;
    }

    private boolean has(Link link) {
        return link.force() != Link.Force.ASSUMED || !leftOut.contains(link);
    }

    public List<Link> links(List<Link> all) {
        return leftOut.isEmpty() ? all : Lists.filter(all, this::has);
    }

    public List<Bond> bonds(List<Bond> all) {
        return leftOut.isEmpty() ? all : Lists.filter(all, bond -> has(bond.link()));
    }
}
