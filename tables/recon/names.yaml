tables:
  vietnamese-men:
    title: Vietnamese names
    source: house
    rows: [$(vietnamese-family) $(vietnamese-middle) $(vietnamese-given)]
  vietnamese-women:
    title: Vietnamese women's names
    source: house
    rows: [$(vietnamese-family) Thị $(vietnamese-given-women)]
  american-men:
    title: American names
    source: house
    rows: [$(american-given) $(american-family)]
  montagnard-men:
    title: Montagnard names
    source: house
    rows: [$(montagnard-clan) $(montagnard-given)]

  vietnamese-family:
    source: house
    rows: [
      Nguyễn, Trần, Lê, Phạm, Hoàng, Huỳnh, Phan, Vũ, Võ, Đặng, Bùi, Đỗ, Hồ, Ngô, Dương, Lý, Đinh,
      Trịnh, Đoàn, Mai, Lâm, Cao, Hà, Lương, Tạ, Đào, Trương, Chu, Tô, Lưu,
    ]
  vietnamese-middle:
    source: house
    rows: [Văn, Hữu, Đức, Xuân, Quốc, Công, Đình, Quang, Ngọc, Trọng, Duy, Bá]
  vietnamese-given:
    source: house
    rows: [
      An, Bảo, Bình, Chiến, Chính, Cường, Dũng, Đạt, Định, Giang, Hải, Hiếu, Hòa, Hùng, Huy, Khải,
      Khánh, Khoa, Kiên, Lập, Linh, Lộc, Long, Lợi, Luân, Mạnh, Minh, Nam, Nghĩa, Nhân, Ninh, Phong,
      Phú, Phúc, Quân, Quý, Sang, Sáu, Sơn, Tài, Tâm, Tân, Thái, Thắng, Thành, Thịnh, Thọ, Tiến, Toàn,
      Trí, Trung, Trường, Tuấn, Tùng, Tư, Việt, Vinh, Vượng,
    ]
  vietnamese-given-women:
    source: house
    rows: [Cúc, Đào, Hạnh, Hiền, Hoa, Huệ, Hương, Lan, Liên, Loan, Nga, Nhung, Sen, Thảo, Thu, Thủy, Tuyết, Yến]

  american-given:
    source: house
    rows: [
      Al, Bill, Bobby, Bruce, Calvin, Carl, Carlos, Chuck, Clyde, Curtis, Dale, Danny, Dennis, Don,
      Doug, Earl, Eddie, Floyd, Frank, Gary, Gene, Glenn, Hank, Hector, Jerry, Jesse, Jim, Joe, Ken,
      Larry, Leon, Lonnie, Luis, Marvin, Mike, Nate, Otis, Pete, Phil, Ralph, Rick, Roger, Ron, Roy,
      Russ, Sam, Stan, Steve, Terry, Vince, Walt, Wayne, Willie,
    ]
  american-family:
    source: house
    rows: [
      Abbott, Alvarez, Barnes, Begay, Bishop, Boyd, Brennan, Carver, Castillo, Coleman, Crowe, Dawson,
      DeLuca, Dixon, Doyle, Dupree, Ellis, Fischer, Fontaine, Gaines, Garza, Greer, Haas, Hawkins,
      Hendricks, Holt, Ingram, Jefferson, Jensen, Kaminski, Keller, Kowalski, Lambert, Lindqvist,
      Mabry, Marino, McCall, Medina, Mercer, Nakamura, Novak, O'Rourke, Ortiz, Parrish, Pruitt, Quinn,
      Ramsey, Reyes, Rosen, Sawyer, Schultz, Sloan, Sutton, Tate, Tolliver, Vance, Vega, Whitaker,
      Yates, Ziegler,
    ]

  # Jarai names: the clan comes first.
  montagnard-clan:
    source: house
    rows: [Ksor, Siu, Nay, Rmah, Rcom, Rahlan, Kpa, Puih, Rơ Châm]
  montagnard-given:
    source: house
    rows: [Bhim, Blo, Djit, Dual, Gin, Hyiu, Jut, Kok, Krem, Luk, Net, Phan, Ploi, Pui, Thul, Tlur, Wit, Yol]
