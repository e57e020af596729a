// Pattern matching, traits, type classes, lazy values, collections, structural calls and futures.
import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.duration.Duration
import scala.concurrent.{Await, Future}
import scala.language.reflectiveCalls
import scala.util.Try

sealed trait Expression
case class Number(value: BigInt) extends Expression
case class Sum(left: Expression, right: Expression) extends Expression
case class Quotient(left: Expression, right: Expression) extends Expression

trait Named { def name: String = "base" }
trait Loud extends Named { override def name: String = super.name.toUpperCase }
trait Twice extends Named { override def name: String = super.name * 2 }

object Expressions {
  def evaluate(expression: Expression): BigInt = expression match {
    case Number(value)         => value
    case Sum(left, right)      => evaluate(left) + evaluate(right)
    case Quotient(left, right) => evaluate(left) / evaluate(right)
  }

  lazy val primes: LazyList[Int] =
    2 #:: LazyList.from(3).filter(n => primes.takeWhile(p => p * p <= n).forall(n % _ != 0))

  def total[T: Numeric](values: Iterable[T]): T = values.sum

  def main(arguments: Array[String]): Unit = {
    println(evaluate((1 to 100).map(n => Number(BigInt(n).pow(20)): Expression).reduce(Sum)))
    println(Try(evaluate(Quotient(Number(1), Number(0)))))
    println(primes.slice(995, 1000).toList)
    println(primes.take(200).groupBy(_ % 10).view.mapValues(_.size).toSeq.sorted)
    println(s"${total(Vector(1.5, 2.25))} ${new Named with Loud with Twice {}.name}")
    println(("four": { def length(): Int }).length())
    println(Await.result(Future.traverse((1 to 8).toList)(n => Future(total(1L to n * 1000L))), Duration.Inf))
  }
}
