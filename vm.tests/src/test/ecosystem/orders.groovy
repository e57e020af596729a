// Closures, traits, AST transformations, metaclasses, builders and threads, compiled while the script runs.
import groovy.json.JsonOutput
import groovy.json.JsonSlurper
import groovy.transform.Canonical
import groovy.transform.CompileStatic
import groovy.transform.Memoized

trait Priced {
    abstract BigDecimal getPrice()

    BigDecimal taxed() { (price * 1.19).round(2) }
}

@Canonical
class Order implements Priced {
    String customer
    BigDecimal price
}

class Echo {
    def methodMissing(String name, args) { "$name(${args.join(', ')})" }
}

@Memoized
BigInteger fibonacci(int n) { n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2) }

@CompileStatic
long sumOfSquares(int limit) { (1..limit).inject(0L) { long sum, int i -> sum + (long) i * i } }

def orders = (1..200).collect { new Order(['ann', 'bob', 'cy'][it % 3], it * 1.25) }
def totals = orders.groupBy { it.customer }.collectEntries { name, own -> [name, own*.taxed().sum()] }.sort()
def json = JsonOutput.toJson(totals)
println json
println new JsonSlurper().parseText(json).max { it.value }.key

String.metaClass.shout = { -> delegate.toUpperCase() + '!' }
println 'hello'.shout()
println new Echo().anything(1, 'two')
println "${fibonacci(80)} ${sumOfSquares(10_000)}"
println(('a1b22c333' =~ /\d+/).collect { it.toInteger() })
println new GroovyShell().evaluate('[3, 1, 2].sort().withIndex()')

def squares = new java.util.concurrent.ConcurrentSkipListSet()
(1..4).collect { n -> Thread.start { squares << n * n } }*.join()
println squares

try {
    assert totals.bob.intValue() == 2
} catch (AssertionError e) {
    println e.message
}
