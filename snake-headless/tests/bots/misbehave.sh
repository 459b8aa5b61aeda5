# This bot for the tests goes up. Its first argument may name one way in which it misbehaves.
# It notes its process ids in the file $PIDS, and the messages that it gets in the file $LOG.
behaviour=$1
[ -z "$PIDS" ] || echo $$ >> "$PIDS"

# These behaviours act before the first message.
case $behaviour in
  never-reads) exec sleep 600 ;;
  floods) exec yes up ;;
  endless-line) exec tr '\0' x < /dev/zero ;;
  leaves-a-child | orphans)
    sleep 600 &
    echo $! >> "$PIDS"
    ;;
esac

# Answers a move message. Several behaviours act only on the third move of a game.
answer() {
  case $behaviour:$1 in
    dies:*'"steps":2,'*)
      echo last words >&2
      exit 3
      ;;
    orphans:*'"steps":2,'*) exit 3 ;;
    sleeps:*'"steps":2,'*)
      sleep 4
      echo up
      ;;
    computes:*'"steps":2,'*)
      count=0
      while [ $count -lt 20000 ]; do count=$((count + 1)); done
      echo up
      ;;
    waits:*'"steps":2,'*)
      # It tells the test that it is waiting, and goes on when the test creates the file `go`.
      : > waiting
      until [ -e go ]; do sleep 0.02; done
      echo up
      ;;
    stalls:*'"steps":2,'*)
      # It plays two games, and hangs in the third.
      games=$((games + 1))
      if [ $games -ge 3 ]; then
        : > waiting
        sleep 600
      fi
      echo up
      ;;
    unflushed:*'"steps":2,'*) printf up ;;
    meets:*)
      # It answers only after a second bot of its kind has been asked too.
      : > "here.$$"
      until [ "$(ls here.* | wc -l)" -ge 2 ]; do sleep 0.02; done
      echo up
      ;;
    nonsense:*) printf '\033[2Jthinking\n' ;;
    surplus:*) printf 'up\nup\n' ;;
    chatty:*)
      # It writes more to stderr than a pipe holds, and ends that with the name of a move.
      head -c 200000 /dev/zero | tr '\0' . >&2
      echo left >&2
      echo UP
      ;;
    path:*) echo rrRRRRRRRRRRRRRRRRRR ;;
    *) echo up ;;
  esac
}

while read -r message; do
  [ -z "$LOG" ] || printf '%s\n' "$message" >> "$LOG"
  case $behaviour:$message in
    counts:*'"type":"start"'*)
      games=$((games + 1))
      echo "game $games" >&2
      ;;
    echoes:*) printf '%s\n' "$message" >&2 ;;
  esac
  case $behaviour:$message in
    *'"type":"move"'*) answer "$message" ;;
    answers-everything:*) echo up ;;
  esac
done

# These behaviours act after stdin has closed.
case $behaviour in
  counts) echo "played $games" >&2 ;;
  saves)
    yes saving | head -n 99999
    sleep 0.7
    echo all > saved
    ;;
  lingers)
    : > waiting
    exec sleep 600
    ;;
esac
