package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import loopkin.method.hierarchy.Form;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import org.junit.jupiter.api.Test;

class DraggingTest extends WindowDriver {
    @Test
    void theFirstWorkedExample() {
        openSample("reorder");
        show("order");
        dragNode("S3-1", leftOf("S3-2"));
        for (int i = 2; i <= 4; i++) {
            dragNode("S1-" + i, rightOf("S1-" + (i - 1)));
        }
        assertThat(textOf("#status")).isEqualTo("Standard form: the target order is <1,2,4,3>.");
        assertThat(textOf("#family")).isEqualTo("<<1>||<2>,4,3>");
        assertThat(textOf("#program").lines())
                .containsExactly("D(K:L)=F(K:L)+E(K:L)", "IF(E(K:L).EQ.0){", "E(K:L)=D(K:L)", "F(K:L)=E(K-1:L-1)", "}");

        clickOn("#orders .other");
        await(() -> window.session()
                .board()
                .orElseThrow()
                .outlook()
                .form()
                .equals(new Form.Standard(Order.parse("2,1,4,3").orElseThrow())));
    }

    @Test
    void theSecondWorkedExample() {
        openSample("temporary");
        dragNode("S1-2", leftOf("S3-1"), KeyCode.SHIFT);
        dragNode("S3-2", leftOf("S4-1"));
        assertThat(textOf("#callout")).contains("<3,4,1>", "#Z(M+1:L+1)=Z(M+1:L+1)");
        show("pair");
        assertThat(textOf("#pair-reading")).contains("α = 3", "β = 4", "γ = 0 + 1 = 1");
        dragNode("S3-3", leftOf("S4-1"), KeyCode.SHIFT);
        show("order");
        assertThat(textOf("#family")).isEqualTo("<1,<3,4>||<2>>");
        assertThat(textOf("#status")).contains("<1,3,4,2>", "S3 runs before its mask S2");
        assertThat(textOf("#program").lines())
                .containsExactly(
                        "X(M:L)=Z(M:L)*Y(M:L)",
                        "IF(W.GT.X(M:L)){",
                        "#Z(M+1:L+1)=Z(M+1:L+1)",
                        "Z(M:L)=Y(M:L)",
                        "Y(M:L)=#Z(M+1:L+1)",
                        "}");

        dragNode("S4-1", leftOf("S3-1"), KeyCode.SHIFT);
        assertThat(textOf("#callout")).contains("<4,3,1>");
        assertThat(board().outlook().triples()).containsExactly(new Triple(4, 3, 1));
    }

    @Test
    void aRefusedDropSpringsBackLightsItsLinkAndSaysWhy() {
        openSample("reorder");
        Point2D home = centreOf("S4-1");
        carry("S4-1", rightOf("S1-2"));
        await(() -> lookup("#zones").query().isVisible());
        release(MouseButton.PRIMARY);
        settle();
        assertThat(textOf("#callout")).contains("E(1)₄ is computed from D(1)₁");

        assertThat(read(() -> lookup(".glow.forbids").query().getParent().getUserData()))
                .isEqualTo("p-S1-1-to-S4-1");
        assertThat(centreOf("S4-1").distance(home)).isLessThan(2);
        assertThat(board().moves()).isEmpty();
    }

    @Test
    void undoAndRedoMoveTheNodes() {
        openSample("reorder");
        show("order");
        Point2D home = centreOf("S3-1");
        dragNode("S3-1", leftOf("S3-2"));
        assertThat(textOf("#moves")).contains("Pull F(1)₃ down");
        clickOn("#undo");
        settle();
        assertThat(centreOf("S3-1").distance(home)).isLessThan(2);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(board().moves()).hasSize(1);
    }

    @Test
    void theKeyboardAloneReachesStandardForm() {
        openSample("reorder");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        type(KeyCode.RIGHT, 3).type(KeyCode.SPACE).type(KeyCode.DOWN, 4).type(KeyCode.SPACE);
        assertThat(board().arrangement().generation(Bench.node("S3@1"))).isEqualTo(3);
        type(KeyCode.UP, 2)
                .type(KeyCode.LEFT, 8)
                .push(KeyCode.SHIFT, KeyCode.SPACE)
                .type(KeyCode.ENTER);
        assertThat(textOf("#status")).startsWith("Standard form");
    }
}
