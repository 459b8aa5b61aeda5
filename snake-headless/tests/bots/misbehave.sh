# A bot with one fault, named by its first argument. Without one, it goes up.
fault=$1
[ -z "$PIDS" ] || echo $$ >> "$PIDS"
case $fault in
  never-reads) exec sleep 600 ;;
  floods) exec yes up ;;
  endless-line) exec tr '\0' x < /dev/zero ;;
  leaves-a-child) sleep 600 & echo $! >> "$PIDS" ;;
esac
while read -r message; do
  [ -z "$LOG" ] || printf '%s\n' "$message" >> "$LOG"
  case $message in
    *'"type":"move"'*) ;;
    *) [ "$fault" != answers-everything ] || echo up; continue ;;
  esac
  case $fault:$message in
    dies:*'"steps":2,'*) exit 3 ;;
    unflushed:*'"steps":2,'*) printf up ;;
    nonsense:*) printf '\033[2Jthinking\n' ;;
    surplus:*) printf 'up\nup\n' ;;
    chatty:*) head -c 200000 /dev/zero | tr '\0' . >&2; echo left >&2; echo UP ;;
    path:*) echo rrRRRRRRRRRRRRRRRRRR ;;
    *) echo up ;;
  esac
done
