package vm.bench.workloads.apps;

import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Script;
import vm.bench.workloads.Workload;

/**
 * The Rhino JavaScript engine. The first call compiles the program to JVM classes; every call runs
 * it in a fresh global scope.
 */
public final class Rhino implements Workload {
    private static final String PROGRAM = """
            var seed = 15;
            function random(bound) {
                seed = seed * 16807 % 2147483647;
                return seed % bound;
            }

            function Tree(key) { this.key = key; this.left = this.right = null; }
            Tree.prototype.insert = function (key) {
                var side = key < this.key ? 'left' : 'right';
                if (this[side]) this[side].insert(key); else this[side] = new Tree(key);
            };
            Tree.prototype.each = function (visit) {
                if (this.left) this.left.each(visit);
                visit(this.key);
                if (this.right) this.right.each(visit);
            };

            function treeSort(count) {
                var tree = new Tree(5000), hash = 0;
                for (var i = 0; i < count; i++) tree.insert(random(10000));
                tree.each(function (key) { hash = (hash * 31 + key) | 0; });
                return hash;
            }

            function queens(size, placed) {
                if (placed.length === size) return 1;
                var solutions = 0;
                for (var column = 0; column < size; column++) {
                    var free = placed.every(function (other, row) {
                        return other !== column && Math.abs(other - column) !== placed.length - row;
                    });
                    if (free) solutions += queens(size, placed.concat([column]));
                }
                return solutions;
            }

            function commonWords(count) {
                var text = '', counts = {};
                for (var i = 0; i < count; i++) text += 'w' + random(200).toString(16) + ' ';
                text.match(/\\w+/g).forEach(function (word) { counts[word] = (counts[word] || 0) + 1; });
                return Object.keys(counts)
                    .sort(function (a, b) { return counts[b] - counts[a] || (a < b ? -1 : 1); })
                    .slice(0, 20)
                    .map(function (word) { return {word: word, count: counts[word]}; });
            }

            JSON.stringify([treeSort(3500), queens(7, []), commonWords(3500)]);
            """;

    private @Nullable Script script;

    @Override
    public long run() {
        try (Context context = Context.enter()) {
            if (script == null) {
                context.setOptimizationLevel(9);
                script = context.compileString(PROGRAM, "program.js", 1, null);
            }
            return Context.toString(script.exec(context, context.initSafeStandardObjects()))
                    .hashCode();
        }
    }
}
